#include "editor/schema/catalogue.h"

#include "content/references.h"
#include "editor/schema/schema.h"

#include <algorithm>

namespace blobber::editor {
namespace {

/// The names of what a definition holds under `key`: a table's keys, or the ids in a list.
std::vector<std::string> names_under(const Value& definition, std::string_view key) {
    std::vector<std::string> names;
    for (const Entry& entry : entries_of(member(definition, key))) {
        if (key != "triggers" || entry.value.find("zone") != nullptr) {
            names.push_back(entry.key);
        }
    }
    for (const Value& item : items_of(member(definition, key))) {
        names.push_back(text_at(item, "id"));
    }
    return names;
}

struct PartKind {
    std::string owner;
    std::vector<std::string_view> keys;
};
const std::map<std::string_view, PartKind> PART_KINDS{
    {PlaceId::KIND, {"levels", {"places", "fixtures", "monsters", "triggers"}}},
    {TopicId::KIND, {"people", {"topics"}}},
    {StageId::KIND, {"quests", {"stages"}}}};

void add_once(Options& options, const std::string& id, bool own) {
    if (!id.empty() && std::ranges::count(options, id, &Option::id) == 0) {
        options.push_back({.id = id, .name = id, .own = own});
    }
}

void gather_flags(const Value& value, bool own, Options& flags) {
    add_once(flags, text_at(value, "flag"), own);
    for (const Value& item : items_of(value)) {
        gather_flags(item, own, flags);
    }
    for (const Entry& entry : entries_of(value)) {
        gather_flags(entry.value, own, flags);
    }
}

} // namespace

Catalogue::Catalogue(const Workspace& workspace, const std::vector<std::filesystem::path>& beneath,
                     const std::filesystem::path& assets)
    : workspace_{workspace}, asset_folders_{assets} {
    for (const std::filesystem::path& folder : beneath) {
        beneath_.insert(beneath_.begin(), read_documents(folder));
        asset_folders_.insert(asset_folders_.begin(), folder / MOD_ASSETS);
    }
    std::erase_if(asset_folders_, [](const std::filesystem::path& folder) {
        std::error_code ignored;
        return !std::filesystem::is_directory(folder, ignored);
    });
    asset_folders_.insert(asset_folders_.begin(), workspace.folder() / MOD_ASSETS);
}

const Value* Catalogue::find(const Address& address) const {
    const Value* definition = find_in(workspace_.documents(), address.whole());
    for (const Documents& documents : beneath_) {
        definition = definition != nullptr ? definition : find_in(documents, address.whole());
    }
    return definition != nullptr ? reach(*definition, address.path) : nullptr;
}

void Catalogue::for_each(
    const std::string& kind,
    const std::function<void(const std::string&, const Value&, bool)>& action) const {
    std::set<std::string_view> seen;
    const auto go_through = [&](const Documents& documents, bool own) {
        for (const auto& [file, document] : documents) {
            for (const Entry& entry : entries_of(document.value)) {
                if (document.kind == kind && seen.insert(entry.key).second) {
                    action(entry.key, entry.value, own);
                }
            }
        }
    };
    go_through(workspace_.documents(), true);
    for (const Documents& documents : beneath_) {
        go_through(documents, false);
    }
}

std::string Catalogue::asset_file(std::string_view kind, const std::string& id) const {
    for (const std::filesystem::path& folder : asset_folders_) {
        const std::filesystem::path file = folder / kind / (id + ".png");
        if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
            return file.string();
        }
    }
    return {};
}

std::string Catalogue::picture_for(const Value& definition) const {
    for (const std::string key : {"icon", "portrait", "texture"}) {
        if (const std::string& id = text_at(definition, key); !id.empty()) {
            return asset_file(key + 's', id);
        }
    }
    return {};
}

Option Catalogue::option(const std::string& kind, const std::string& id) const {
    const Value* definition = find({kind, id});
    if (definition == nullptr) {
        const bool drawn = asset_ending(kind) == ".png";
        return {id, id, drawn ? asset_file(kind, id) : ""};
    }
    const std::string& name = text_at(*definition, "name");
    return {id, name.empty() ? in_words(id) : name, picture_for(*definition),
            find_in(workspace_.documents(), {kind, id}) != nullptr,
            text_at(*definition, "description")};
}

std::string Catalogue::new_id(const std::string& kind, std::string_view name) const {
    return unused_id(id_from(name, "new"), [&](const std::string& id) {
        return find({kind, id}) != nullptr;
    });
}

Options Catalogue::assets_of(const std::string& kind, std::string_view ending) const {
    std::set<std::string> ids;
    for (const std::filesystem::path& folder : asset_folders_) {
        std::ranges::move(asset_ids(Assets{folder / kind}, ending), std::inserter(ids, ids.end()));
    }
    Options options;
    for (const std::string& id : ids) {
        options.push_back(option(kind, id));
    }
    return options;
}

Options Catalogue::flags() const {
    Options options;
    for (const auto& [file, document] : workspace_.documents()) {
        gather_flags(document.value, true, options);
    }
    for (const Documents& documents : beneath_) {
        for (const auto& [file, document] : documents) {
            gather_flags(document.value, false, options);
        }
    }
    return options;
}

Options Catalogue::gather(const std::string& kind, const std::string& level) const {
    Options options;
    const Value* here = find({"levels", level});
    if (const std::string_view ending = asset_ending(kind); !ending.empty()) {
        return assets_of(kind, ending);
    }
    if (kind == "flags") {
        return flags();
    }
    if (kind == FixtureId::KIND && here != nullptr) {
        for (const std::string& name : names_under(*here, "fixtures")) {
            add_once(options, name, true);
        }
    } else if (kind == GroupId::KIND && here != nullptr) {
        for (const Entry& monster : entries_of(member(*here, "monsters"))) {
            add_once(options, text_at(monster.value, "group"), true);
        }
    } else if (const auto parts = PART_KINDS.find(kind); parts != PART_KINDS.end()) {
        for_each(parts->second.owner, [&](const std::string& id, const Value& owner, bool own) {
            if (kind == PlaceId::KIND) {
                options.push_back({.id = id, .name = id, .own = own});
            }
            for (const std::string_view key : parts->second.keys) {
                for (const std::string& name : names_under(owner, key)) {
                    options.push_back({part_id(id, name), part_id(id, name), {}, own});
                }
            }
        });
    } else {
        for_each(kind, [&](const std::string& id, const Value& /*definition*/, bool /*own*/) {
            options.push_back(option(kind, id));
        });
        std::ranges::stable_sort(options, {}, [](const Option& each) {
            return std::pair{!each.own, std::string_view{each.name}};
        });
    }
    return options;
}

const Options& Catalogue::options(const std::string& kind, const std::string& level) {
    if (std::exchange(listed_at_, workspace_.revision()) != workspace_.revision()) {
        lists_.clear();
    }
    const auto [list, is_new] = lists_.try_emplace(kind + '/' + level);
    if (is_new) {
        list->second = gather(kind, level);
    }
    return list->second;
}

} // namespace blobber::editor
