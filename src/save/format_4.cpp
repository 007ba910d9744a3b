// From format 3 to format 4.
#include "save/migrations.h"
#include "save/rewriting.h"

namespace blobber {
namespace {

void give_a_mind(Value& monster, const Value& party_position) {
    using namespace rewriting;
    const Value hunting = take(monster, "hunting");
    const bool* hunts = hunting.as<bool>();
    Value more = literal(R"({"rush": null, "phase": 0, "summoner": null, "fled": false,
        "searched": false, "poised_until": 0,
        "flanked": false, "route": [], "plans_at": 0, "yields_until": 0, "leg": 0, "band": ""})");
    more["mood"] = {std::string{hunts != nullptr && *hunts ? "hunting" : "idle"}};
    more["last_seen"] = party_position;
    add(monster, more);

    // A post had no height. Its monster's is the best guess.
    const auto* position = at(monster, "position").as<Value::List>();
    const std::vector<Value*> post = all(monster, "post/*");
    if (position != nullptr && position->size() == 3 && post.size() == 2) {
        Value::List raised{*post[0], (*position)[1], *post[1]};
        monster["post"].data = std::move(raised);
    }
    Value aim = literal(R"({"harm": 0})");
    aim["mark"] = party_position;
    aim["ally"] = at(monster, "id");
    add_to_all(monster, "wind_up", aim);
}

/// The bodies that lie about are all that tells what has been slain.
Value lore_of_corpses(Value& save) {
    using namespace rewriting;
    Value lore = literal("{}");
    for (const Value* corpse : all(save, "sections/corpses/*/*")) {
        Value& entry = lore[text_of(at(*corpse, "type"))];
        const std::int64_t slain = number_of(at(entry, "slain")) + 1;
        entry = literal(R"({"studied": false, "elements": [], "immunities": [], "spells": [],
            "attack": false})");
        entry["slain"] = {slain};
    }
    return lore;
}

} // namespace

void migrate_to_format_4(Value& save) {
    using namespace rewriting;
    const Value party_position = at(save, "sections/party/position");
    for (const std::string_view path : {"sections/monsters/*/*", "sections/servants/*/*"}) {
        for (Value* monster : all(save, path)) {
            give_a_mind(*monster, party_position);
        }
    }
    Value story = literal(R"({"said": [], "quests": {}})");
    story["lore"] = lore_of_corpses(save);
    add_to_all(save, "sections/story", story);
    add_to_all(save, "sections/party", literal(R"({"velocity": [0, 0]})"));
    add_to_all(save, "sections", literal(R"({"notes": {}})"));
    for (const std::string section : {"doors", "chests", "fixtures"}) {
        add_to_all(save, "sections/" + section + "/*/*",
                   literal(R"({"sales": [], "reverts_at": null})"));
    }
}

} // namespace blobber
