#include "editor/schema/starters.h"

#include "base/json.h"
#include "content/content_files.h"
#include "content/loading.h"
#include "editor/schema/renaming.h"

namespace blobber::editor {
namespace {

/// In a starter, it stands for home_level().
constexpr const char* HOME_LEVEL = "home";

} // namespace

std::string home_level(const Catalogue& catalogue) {
    const Value* manifest = catalogue.find({std::string{MANIFEST_KIND}});
    std::string home = manifest != nullptr ? text_at(*manifest, "start") : "";
    catalogue.for_each("levels", [&](const std::string& id, const Value& /*level*/, bool own) {
        home = home.empty() && own ? id : home;
    });
    const Value* rules = catalogue.find({"rules"});
    return home.empty() && rules != nullptr ? text_at(*rules, "first_level") : home;
}

Result<Starters> Starters::read(const std::filesystem::path& assets) {
    auto all = read_json(assets / "editor" / "starters.json");
    if (!all) {
        return failure(all.error().text());
    }
    Starters starters;
    starters.all_ = std::move(*all);
    return starters;
}

Address Starters::create(Workspace& workspace, const Catalogue& catalogue, const std::string& kind,
                         const std::string& name, const Value* model) const {
    const Schema& schema = *schema_for(kind);
    Address address{kind, catalogue.new_id(kind, name)};
    Value definition = model != nullptr ? *model : get("definitions", kind);
    if (entries_of(definition).empty()) {
        definition = least_value(schema);
    }
    if (model == nullptr) {
        for (const std::string_view named : {LevelId::KIND, PlaceId::KIND}) {
            redirect(schema, definition, named, HOME_LEVEL, home_level(catalogue));
        }
    }
    if (schema.part("name") != nullptr) {
        set_field(schema, definition, "name", {name});
    }
    workspace.add(address, std::move(definition));
    return address;
}

void Starters::found_mod(Workspace& workspace, const Catalogue& catalogue) const {
    const std::string name = in_words(mod_id(workspace.folder()));
    const Address level = create(workspace, catalogue, "levels", name);
    workspace.add({std::string{MANIFEST_KIND}}, record({{"name", {name}}, {"start", {level.id}}}));
    workspace.settle();
}

} // namespace blobber::editor
