#include "content/loading.h"

#include "base/field_writer.h"
#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "content/alias_checks.h"
#include "content/checks.h"
#include "content/content_files.h"
#include "content/doubts.h"
#include "content/generating/design_checks.h"
#include "content/layout_builder.h"
#include "content/manifest.h"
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
    /// Its fields loaded without a fault, so what they say together can be judged.
    bool sound = true;
    /// The ids that it names, as a range of the loader's references.
    std::size_t first_use{};
    std::size_t use_count{};
};

/// No fault stops it from looking for the next, and none is told twice.
class Loader {
public:
    tl::expected<Content, Faults> load(const ContentSources& sources) {
        for (const fs::path& folder : sources.folders) {
            if (&folder != &sources.folders.front()) {
                content_.mods.push_back({mod_id(folder), folder.string()});
            }
            for (const ContentFile& file : content_files(folder, faults())) {
                read(folder, file);
            }
        }
        if (!has_rules_ && faults().empty()) {
            const fs::path folder = sources.folders.empty() ? "" : sources.folders.front();
            faults().push_back({(folder / "rules.json").string(), {}, "is missing"});
        }
        check_references();
        if (!sources.assets.empty()) {
            check_asset_references(findings_.references, {sources.assets, content_}, faults());
        }
        check_definitions();
        if (faults().empty()) {
            return std::move(content_);
        }
        std::ranges::stable_sort(faults(), {}, [](const Fault& fault) {
            return std::tie(fault.file, fault.position.line, fault.position.column);
        });
        return tl::unexpected{std::move(faults())};
    }

private:
    Faults& faults() { return findings_.faults; }
    [[nodiscard]] std::span<const Reference> uses_of(const Origin& origin) const {
        return std::span{findings_.references}.subspan(origin.first_use, origin.use_count);
    }

    void read(const fs::path& folder, const ContentFile& file) {
        const Result<std::string> bytes = read_file(file.path, MAX_JSON_BYTES);
        if (!bytes) {
            faults().push_back({file.path.string(), {}, bytes.error()});
            return;
        }
        JsonReading reading = examine_json(*bytes, file.path.string());
        faults().insert(faults().end(), reading.faults.begin(), reading.faults.end());
        auto* entries = std::get_if<Value::Object>(&reading.value.data);
        if (!reading.whole && entries != nullptr && !entries->empty()) {
            entries->pop_back(); // The syntax error may have cut it short.
        }
        const bool all_read = reading.whole && entries != nullptr;
        const Origin origin{file.path.string(), &documents_.emplace_back(std::move(reading.value)),
                            &folder, reading.whole};
        const bool known = read_kind(file.kind, origin);
        if (!known) {
            report(origin, fmt::format("there is no kind of content called \"{}\"{}", file.kind,
                                       suggestion(file.kind, content_kinds())));
        }
        if (!known || !all_read) {
            doubts_.add_unread(known ? file.kind : "", plain_text(*bytes));
        }
    }

    /// Answers whether there is such a kind.
    bool read_kind(std::string_view kind, const Origin& file) {
        bool known = false;
        const auto read_single = [&](std::string_view name, auto& definition) {
            known = known || kind == name;
            if (kind == name && file.sound) {
                read_definition(file, definition);
            }
        };
        read_single(MANIFEST_KIND, manifest_);
        read_single(RULES, content_.rules);
        has_rules_ = has_rules_ || kind == RULES;
        if (kind == ALIASES) {
            read_single(ALIASES, aliases_.emplace_back());
            add_aliases(content_.aliases, aliases_.back());
        }
        for_each_table(content_,
                       [&]<class Key, class Definition>(std::map<Key, Definition>& table) {
                           if (kind == Key::KIND) {
                               known = true;
                               read_table(file, table);
                           }
                       });
        return known;
    }

    template <class Key, class Definition>
    void read_table(const Origin& file, std::map<Key, Definition>& table) {
        const auto* entries = file.value->as<Value::Object>();
        if (entries == nullptr) {
            if (file.sound) {
                report(file, fmt::format("expected an object keyed by id, not {}",
                                         file.value->kind_name()));
            }
            return;
        }
        for (const Entry& entry : *entries) {
            Definition& definition = table[Key{entry.key}] = {};
            check_id(entry, file, origins_[&definition]);
            if (!read_definition({file.file, &entry.value, file.folder}, definition)) {
                doubts_.add(Key::KIND, entry.key);
            }
        }
    }

    void check_id(const Entry& entry, const Origin& file, const Origin& earlier) {
        // Twice in one file is a fault of its JSON.
        if (earlier.folder == file.folder && earlier.file != file.file) {
            faults().push_back({file.file, entry.position,
                                fmt::format("\"{}\" is also defined in {}, on line {}", entry.key,
                                            earlier.file, earlier.value->position.line)});
        } else if (entry.key.empty()) {
            faults().push_back({file.file, entry.position, "an id cannot be empty"});
        }
    }

    /// Answers whether it is sound.
    template <class Definition>
    bool read_definition(Origin origin, Definition& definition) {
        const std::size_t earlier_faults = faults().size();
        origin.first_use = findings_.references.size();
        read_fields(*origin.value, origin.file, definition, findings_);
        origin.sound = faults().size() == earlier_faults;
        origin.use_count = findings_.references.size() - origin.first_use;
        if constexpr (std::same_as<Definition, Level>) {
            check_fixture_references(uses_of(origin), definition, faults());
        } else {
            check_fixture_references(uses_of(origin), Level{}, faults());
        }
        return (origins_[&definition] = std::move(origin)).sound;
    }

    /// Then, if anything is wrong, gives each dangling id a blank entry for later checks to find.
    void check_references() {
        std::vector<Reference> judged = findings_.references;
        std::erase_if(judged, std::bind_front(&Doubts::may_be_defined, &doubts_));
        check_content_references(judged, content_, faults());
        if (faults().empty()) {
            return;
        }
        for_each_table(content_,
                       [&]<class Key, class Definition>(std::map<Key, Definition>& table) {
                           const auto make_blank = [&](const std::string& id) {
                               if (table.try_emplace(Key{id}).second) {
                                   doubts_.add(Key::KIND, id);
                               }
                           };
                           make_blank({}); // What a required id is when it could not be read.
                           for (const Reference& reference : findings_.references) {
                               if (reference.kind == Key::KIND) {
                                   make_blank(reference.id);
                               }
                           }
                       });
    }

    void check_definitions() {
        const auto is_doubtful = std::bind_front(&Doubts::include, &doubts_);
        const auto check = [&]<class Definition>(Definition& definition) {
            const auto origin = origins_.find(&definition);
            // Little of what can be wrong with a level follows from the things that it names.
            if (origin != origins_.end() && origin->second.sound &&
                (std::same_as<Definition, Level> ||
                 std::ranges::none_of(uses_of(origin->second), is_doubtful))) {
                report(origin->second, complete(definition));
            }
        };
        check(content_.rules);
        std::ranges::for_each(aliases_, check);
        for_each_table(content_, [&](auto& table) {
            for (auto& entry : table) {
                check(entry.second);
            }
        });
    }

    template <class Definition>
    Flaws complete(const Definition& definition) {
        if constexpr (requires { flaws_of(definition, content_); }) {
            return flaws_of(definition, content_);
        }
        return {};
    }

    Flaws complete(Level& level) {
        auto layout = build_layout(level, content_);
        if (!layout) {
            return layout.error();
        }
        level.layout = std::move(*layout);
        return flaws_of(level, content_);
    }

    void report(const Origin& origin, std::string cause) {
        faults().push_back({origin.file, origin.value->position, std::move(cause)});
    }

    void report(const Origin& origin, const Flaws& flaws) {
        for (const Flaw& flaw : std::span{flaws}.first(std::min(flaws.size(), MOST_FLAWS_TOLD))) {
            const Value* found = origin.value->follow(flaw.path);
            const Value* culprit = found != nullptr ? found : origin.value;
            if (!doubts_.explain(flaw, *culprit)) {
                report({origin.file, culprit}, flaw.cause);
            }
        }
        if (flaws.size() > MOST_FLAWS_TOLD) {
            report(origin, fmt::format("this has more faults than the {} told", MOST_FLAWS_TOLD));
        }
    }

    Content content_;
    /// Read only for its faults.
    Manifest manifest_;
    Findings findings_;
    std::deque<Value> documents_;
    /// By the address of the definition.
    std::map<const void*, Origin> origins_;
    /// Each file's own, so that a fault in them is told of that file.
    std::deque<Aliases> aliases_;
    Doubts doubts_;
    bool has_rules_ = false;
};

} // namespace

tl::expected<Content, Faults> load_content(const ContentSources& sources) {
    return Loader{}.load(sources);
}

std::string mod_id(const fs::path& folder) {
    std::error_code ignored;
    return (fs::absolute(folder, ignored) / "")
        .lexically_normal()
        .parent_path()
        .filename()
        .string();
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
