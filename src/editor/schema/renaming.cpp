#include "editor/schema/renaming.h"

#include "content/story.h"

namespace blobber::editor {
namespace {

/// The kind of id that names the parts of each kind of definition.
const std::map<std::string_view, std::string_view> PARTS_GO_BY{{LevelId::KIND, PlaceId::KIND},
                                                               {PersonId::KIND, TopicId::KIND},
                                                               {QuestId::KIND, StageId::KIND}};

void redirect_all(Workspace& workspace, std::string_view kind, const std::string& from,
                  const std::string& to) {
    std::vector<Address> definitions;
    for (const auto& [file, document] : workspace.documents()) {
        for (const Entry& entry : entries_of(document.value)) {
            definitions.push_back({document.kind, is_single(document.kind) ? "" : entry.key});
        }
    }
    for (const Address& address : definitions) {
        const Schema* schema = schema_for(address.kind);
        if (schema != nullptr && redirect(*schema, *workspace.find(address), kind, from, to)) {
            workspace.changed(address);
        }
    }
}

/// Answers the id that it had.
std::string rename_part(Value& definition, const Path& path, const std::string& id) {
    Value& parts = definition[path.front()];
    if (parts.as<Value::List>() == nullptr) {
        for (Entry& entry : as_object(parts)) {
            entry.key = entry.key == path.back() ? id : entry.key;
        }
        return path.back();
    }
    Value& part = *reach(definition, path);
    std::string old = text_at(part, "id");
    part["id"] = {id};
    for (Value& other : as_list(parts)) {
        if (other.find("after") != nullptr && text_at(other, "after") == old) {
            other["after"] = {id};
        }
    }
    return old;
}

} // namespace

bool redirect(const Schema& schema, Value& value, std::string_view kind, const std::string& from,
              const std::string& to) {
    bool any = false;
    const auto follow = [&](std::string& id) {
        if (id == from || id.starts_with(from + '/')) {
            id.replace(0, from.size(), to);
            any = true;
        }
    };
    walk(schema, value, [&](const Schema& about, Value& each) {
        if (about.refers_to != kind) {
            return;
        }
        if (auto* id = std::get_if<std::string>(&each.data)) {
            follow(*id);
        } else if (auto* table = std::get_if<Value::Object>(&each.data)) {
            for (Entry& entry : *table) {
                follow(entry.key);
            }
        }
    });
    return any;
}

void rename(Workspace& workspace, const Address& address, const std::string& id) {
    const auto parts = PARTS_GO_BY.find(address.kind);
    if (address.path.empty()) {
        workspace.rename(address, id);
        redirect_all(workspace, address.kind, address.id, id);
        if (parts != PARTS_GO_BY.end()) {
            redirect_all(workspace, parts->second, address.id, id);
        }
        return;
    }
    Value& definition = *workspace.find(address.whole());
    const std::string old = rename_part(definition, address.path, id);
    if (address.path.front() == FixtureId::KIND) {
        redirect(*schema_for(address.kind), definition, FixtureId::KIND, old, id);
    }
    workspace.changed(address);
    if (address.path.front() != "traps") { // No id can name one, so this is another thing's.
        redirect_all(workspace, parts->second, part_id(address.id, old), part_id(address.id, id));
    }
}

} // namespace blobber::editor
