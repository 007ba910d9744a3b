#include "content/loading.h"

#include "base/field_writer.h"
#include "base/json.h"
#include "base/text.h"
#include "content/alias_checks.h"
#include "content/checks.h"
#include "content/layout_builder.h"
#include "content/references.h"

#include <fmt/core.h>

#include <deque>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view RULES = "rules";
constexpr std::string_view ALIASES = "aliases";

/// Where a definition was written.
struct Origin {
    std::string file;
    const Value* value{};
    const fs::path* folder{};
};

class Loader {
public:
    tl::expected<Content, Faults> load(const ContentSources& sources) {
        for (const fs::path& folder : sources.folders) {
            for (const fs::path& file : json_files_in(folder)) {
                read(folder, file);
            }
        }
        for (std::size_t index = 1; index < sources.folders.size(); ++index) {
            const fs::path& folder = sources.folders[index];
            content_.mods.push_back({mod_id(folder), folder.string()});
        }
        if (!has_rules_ && findings_.faults.empty()) {
            const fs::path folder = sources.folders.empty() ? "" : sources.folders.front();
            findings_.faults.push_back({(folder / "rules.json").string(), {}, "is missing"});
        }
        // A file that could not be parsed would leave every id in it dangling.
        if (all_parsed_) {
            check_content_references(findings_.references, content_, findings_.faults);
        }
        if (findings_.faults.empty()) {
            check_definitions();
        }
        if (!sources.assets.empty()) {
            check_asset_references(findings_.references, sources.assets, findings_.faults);
        }
        if (!findings_.faults.empty()) {
            return tl::unexpected{std::move(findings_.faults)};
        }
        return std::move(content_);
    }

private:
    std::vector<fs::path> json_files_in(const fs::path& folder) {
        std::vector<fs::path> files;
        std::error_code error;
        for (fs::recursive_directory_iterator entry{folder, error}, end; !error && entry != end;
             entry.increment(error)) {
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (lower_case(entry->path().extension().string()) == ".json") {
                files.push_back(entry->path());
            }
        }
        if (error) {
            findings_.faults.push_back({folder.string(), {}, "cannot be read: " + error.message()});
        }
        std::ranges::sort(files);
        return files;
    }

    /// `KIND.json` and every file under `KIND/` belong to the table of that name.
    void read(const fs::path& folder, const fs::path& file) {
        auto parsed = read_json(file);
        if (!parsed) {
            findings_.faults.push_back(parsed.error());
            all_parsed_ = false;
            return;
        }
        const Origin origin{file.string(), &documents_.emplace_back(std::move(*parsed)), &folder};
        const std::string kind =
            lower_case(file.lexically_relative(folder).begin()->stem().string());
        if (kind == ALIASES) {
            Aliases& aliases = aliases_.emplace_back(origin, Aliases{}).second;
            read_definition(origin, aliases);
            add_aliases(content_.aliases, aliases);
            return;
        }
        bool known = kind == RULES;
        if (known) {
            read_definition(origin, content_.rules);
            has_rules_ = true;
        }
        for_each_table(content_,
                       [&]<class Key, class Definition>(std::map<Key, Definition>& table) {
                           if (kind == Key::KIND) {
                               known = true;
                               read_table(origin, table);
                           }
                       });
        if (!known) {
            report(origin, fmt::format("there is no kind of content called \"{}\"{}", kind,
                                       suggestion(kind, content_kinds())));
        }
    }

    template <class Key, class Definition>
    void read_table(const Origin& file, std::map<Key, Definition>& table) {
        const auto* entries = file.value->as<Value::Object>();
        if (entries == nullptr) {
            report(file,
                   fmt::format("expected an object keyed by id, not {}", file.value->kind_name()));
            all_parsed_ = false;
            return;
        }
        for (const Entry& entry : *entries) {
            const Origin origin{file.file, &entry.value, file.folder};
            Definition& definition = table[Key{entry.key}] = {};
            if (const Origin earlier = std::exchange(origins_[&definition], origin);
                earlier.folder == file.folder) {
                report(origin,
                       fmt::format("\"{}\" is also defined in {}", entry.key, earlier.file));
            } else if (entry.key.empty()) {
                report(origin, "an id cannot be empty");
            }
            read_definition(origin, definition);
        }
    }

    template <class Definition>
    void read_definition(const Origin& origin, Definition& definition) {
        const std::size_t earlier = findings_.references.size();
        read_fields(*origin.value, origin.file, definition, findings_);
        const auto references = std::span{findings_.references}.subspan(earlier);
        if constexpr (std::same_as<Definition, Level>) {
            check_fixture_references(references, definition, findings_.faults);
        } else {
            check_fixture_references(references, Level{}, findings_.faults);
        }
    }

    void check_definitions() {
        for (const auto& [origin, aliases] : aliases_) {
            report(origin, flaws_of(aliases, content_));
        }
        for (const auto& [id, hero] : content_.heroes) {
            report(origins_.at(&hero), flaws_of(hero, content_));
        }
        for (auto& [id, level] : content_.levels) {
            auto layout = build_layout(level, content_);
            if (layout) {
                level.layout = std::move(*layout);
            }
            report(origins_.at(&level), layout ? flaws_of(level, content_) : layout.error());
        }
    }

    void report(const Origin& origin, std::string cause) {
        findings_.faults.push_back({origin.file, origin.value->position, std::move(cause)});
    }

    void report(const Origin& origin, const Flaws& flaws) {
        for (const Flaw& flaw : flaws) {
            const Value* culprit = origin.value->follow(flaw.path);
            report({origin.file, culprit != nullptr ? culprit : origin.value}, flaw.cause);
        }
    }

    Content content_;
    Findings findings_;
    std::deque<Value> documents_;
    /// By the address of the definition.
    std::map<const void*, Origin> origins_;
    std::vector<std::pair<Origin, Aliases>> aliases_;
    bool has_rules_ = false;
    bool all_parsed_ = true;
};

} // namespace

tl::expected<Content, Faults> load_content(const ContentSources& sources) {
    return Loader{}.load(sources);
}

std::string mod_id(const fs::path& folder) {
    std::error_code ignored;
    return (fs::absolute(folder, ignored) / "").lexically_normal().parent_path().filename();
}

std::vector<std::string_view> content_kinds() {
    std::vector<std::string_view> kinds;
    const Content empty;
    for_each_table(empty, [&]<class Key, class Definition>(const std::map<Key, Definition>&) {
        kinds.push_back(Key::KIND);
    });
    return kinds;
}

std::optional<Value> dump_content(const Content& content, std::string_view kind) {
    std::optional<Value> dump;
    for_each_table(content,
                   [&]<class Key, class Definition>(const std::map<Key, Definition>& table) {
                       if (kind == Key::KIND) {
                           dump = write_fields(table);
                       }
                   });
    return dump;
}

} // namespace blobber
