#include "editor/level/wiring.h"

#include "content/story.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

std::string effects_field(const Path& thing) {
    return thing.front() == "monsters" ? "on_death" : "effects";
}

} // namespace

bool can_work_others(const Path& thing) {
    return level_schema(thing.front()).part(effects_field(thing)) != nullptr;
}

std::vector<Wire> wires_in(const Value& level, const std::string& id) {
    std::vector<Wire> wires;
    for (const Path& from : things_in(level)) {
        const auto add = [&](const Path& to) {
            if (reach(level, to) != nullptr) {
                wires.push_back({from, to});
            }
        };
        for (const Value& effect : items_of(member(*reach(level, from), effects_field(from)))) {
            add({"fixtures", text_at(effect, "fixture")});
            if (const std::string& to = text_at(effect, "to"); to.starts_with(part_id(id, ""))) {
                add({"places", to.substr(id.size() + 1)});
            }
            for (const Entry& monster : entries_of(member(level, "monsters"))) {
                if (effect.find("group") &&
                    same(member(effect, "group"), member(monster.value, "group"))) {
                    add({"monsters", monster.key});
                }
            }
        }
    }
    return wires;
}

Result<std::string> connect(Value& level, const std::string& id, const Wire& wire, bool toggles) {
    if (!can_work_others(wire.from)) {
        return failure("A wire starts at a lever or another fixture, a trigger or a monster.");
    }
    const std::string& section = wire.to.front();
    const std::string& name = wire.to.back();
    const Schema& schema = level_schema(section);
    Value& target = *reach(level, wire.to);
    Value effect;
    std::string_view deed;
    if (wire.from == wire.to) {
        return failure("Drag the wire to what it is to work.");
    }
    if (section == "fixtures") {
        effect = record({{"kind", text_value("move")}, {"fixture", {name}}});
        if (toggles) {
            effect["to"] = text_value("other");
        }
        if (target.find("holds") == nullptr && target.find("loot") == nullptr) {
            set_field(schema, target, "by_hand", {false});
        }
        deed = "moves";
    } else if (section == "monsters") {
        const std::string group = target.find("group") ? text_at(target, "group") : name;
        set_field(schema, target, "group", {group});
        set_field(schema, target, "absent", {true});
        effect = record({{"kind", text_value("muster")}, {"group", {group}}});
        deed = "calls up";
    } else if (section == "places") {
        effect = record({{"kind", text_value("travel")}, {"to", {part_id(id, name)}}});
        deed = "sends the party to";
    } else {
        return failure("A wire ends at a door or another fixture, a monster or a place.");
    }
    Value& source = *reach(level, wire.from);
    Value effects = member(source, effects_field(wire.from));
    if (std::ranges::none_of(items_of(effects),
                             [&](const Value& has) { return same(has, effect); })) {
        effects.append(std::move(effect));
    }
    set_field(level_schema(wire.from.front()), source, effects_field(wire.from), effects);
    return fmt::format("Now {} {} {}.", wire.from.back(), deed, name);
}

} // namespace blobber::editor
