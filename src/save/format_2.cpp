// From format 1 to format 2: heroes get classes, items get ids, and the file gets a header.
#include "save/migrations.h"
#include "save/rewriting.h"

#include <algorithm>

namespace blobber {
namespace rewriting::format_2 {
namespace {

/// The content as it was when format 2 began. It must not follow later changes.
constexpr std::string_view FROZEN = R"({
  "heroes": {
    "asha": {"portrait": "asha", "class": "knight", "rank": "front",
      "attributes": {"might": 3, "agility": 2, "vigour": 5, "wits": 0, "spirit": 0},
      "skills": {"sword": 1, "shield": 1, "heavy-armour": 1}},
    "dorran": {"portrait": "dorran", "class": "reaver", "rank": "front",
      "attributes": {"might": 4, "agility": 2, "vigour": 4, "wits": 0, "spirit": 0},
      "skills": {"axe": 1, "light-armour": 1, "two-weapons": 1, "smithing": 1}},
    "wren": {"portrait": "wren", "class": "archer", "rank": "back",
      "attributes": {"might": 2, "agility": 4, "vigour": 2, "wits": 2, "spirit": 0},
      "skills": {"dagger": 1, "bow": 1, "light-armour": 1, "disarming": 1, "perception": 1}},
    "oswin": {"portrait": "oswin", "class": "mage", "rank": "back",
      "attributes": {"might": 0, "agility": 0, "vigour": 2, "wits": 5, "spirit": 4},
      "skills": {"staff": 1, "flame": 1, "grace": 1, "alchemy": 1}}
  },
  "new_gear": {
    "asha": {"off-hand": "wooden-shield", "body": "mail-shirt"},
    "dorran": {"body": "leather-jerkin"},
    "wren": {"body": "padded-coat"},
    "oswin": {"body": "robe"}
  },
  "levels": {
    "hillside": {"name": "The Hillside", "start": [15, 0, 45]},
    "proving-ground": {"name": "The Proving Ground", "start": [40, 0, 40]},
    "undercroft": {"name": "The Undercroft", "start": [15.75, 0.8, 102.9]}
  },
  "experience": {"bone-archer": 14, "crypt-rat": 6, "cultist": 22, "ghoul": 16, "sexton": 200},
  "artefacts": {"ember-bow": true, "vergers-hammer": true},
  "shots": {"fire-bolt": {"look": "flame"}, "molten-bronze": {"look": "flame"},
            "shadow-bolt": {"look": "shadow"}, "spark": {"look": "lightning"}},
  "keycards": {"sextons-keycard": true},
  "unstacked": {"arming-sword": true, "ash-staff": true, "bearded-axe": true, "ember-bow": true,
                "hatchet": true, "hunting-bow": true, "long-knife": true, "spark-wand": true,
                "vergers-hammer": true}
})";

constexpr std::string_view NO_GEAR = R"({"main-hand": null, "off-hand": null, "bow": null,
  "head": null, "body": null, "hands": null, "feet": null, "back": null, "neck": null,
  "left-ring": null, "right-ring": null})";

/// Only a cheat gave more weapons than this. Past it they stay a stack, which loading refuses.
constexpr std::int64_t MOST_UNSTACKED = 1000;

constexpr std::int64_t UNCONSCIOUS_TICKS = 3600;

class Upgrade {
public:
    explicit Upgrade(Value& sections) : sections_{sections} {}

    /// Answers the header.
    Value run() {
        Value header = make_header();
        for (Value* member : all(sections_, "party/members/*")) {
            upgrade_member(*member);
            Value& face = header["party"].append({});
            face["name"] = {text_of(at(*member, "name"))};
            face["portrait"] = {text_of(at(*member, "portrait"))};
        }
        upgrade_pack();
        upgrade_party();
        upgrade_levels();
        sections_["story"]["last_item"] = {last_item_};
        sections_["story"]["artefacts"] = {std::move(artefacts_)};
        // Any state will do for a new stream, so long as it follows from the save.
        std::string state = text_of(at(sections_, "dice/monster_size"));
        std::ranges::reverse(state);
        sections_["dice"]["loot"] = {state};
        return header;
    }

private:
    /// Null if the table lacks the id.
    [[nodiscard]] const Value* frozen(std::string_view table, const std::string& id) const {
        return frozen_.find(table)->find(id);
    }

    [[nodiscard]] Value make_header() const {
        Value header = literal(R"({"name": "", "date": 0, "serial": 0, "party": [], "mods": []})");
        const std::string level = text_of(at(sections_, "story/level"));
        const Value* known = frozen("levels", level);
        header["place"] = known != nullptr ? at(*known, "name") : Value{level};
        header["played"] = {number_of(at(sections_, "clock/now"))};
        return header;
    }

    Value new_stack(const Value& type, Value count = {std::int64_t{1}}) {
        Value stack = literal(R"({"enchantments": []})");
        stack["id"] = {++last_item_};
        stack["type"] = type;
        stack["count"] = std::move(count);
        const auto same = [&](const Value& other) { return text_of(other) == text_of(type); };
        if (frozen("artefacts", text_of(type)) != nullptr &&
            std::ranges::none_of(artefacts_, same)) {
            artefacts_.push_back(type);
        }
        return stack;
    }

    void upgrade_member(Value& member) {
        std::string hero = text_of(take(member, "hero"));
        if (frozen("heroes", hero) == nullptr) { // A mod's.
            hero = number_of(at(member, "max_mana")) > 0 ? "oswin" : "asha";
        }
        add(member, *frozen("heroes", hero));
        add(member, literal(R"({"promoted": false, "cooldowns": {}, "dressed_at": null})"));
        member["experience"] = {experience_};
        Value spells = at(member, "spells");
        member["readied"] = std::move(spells);

        Value gear = literal(NO_GEAR);
        for (const auto& [key, place] :
             {std::pair{"weapon", "main-hand"}, {"off_hand", "off-hand"}, {"bow", "bow"}}) {
            if (const Value item = take(member, key); !text_of(item).empty()) {
                gear[place] = new_stack(item);
            }
        }
        for (const auto& [place, item, position] : *frozen("new_gear", hero)->as<Value::Object>()) {
            if (gear[place].as<std::monostate>() != nullptr) {
                gear[place] = new_stack(item);
            }
        }
        member["gear"] = std::move(gear);

        // To have no health was enough. Now it is an affliction too.
        if (number_of(at(member, "health")) == 0) {
            Value fallen = literal(R"({"type": "unconscious"})");
            fallen["until"] = {number_of(at(sections_, "clock/now")) + UNCONSCIOUS_TICKS};
            fallen["since"] = at(sections_, "clock/now");
            member["afflictions"].append(std::move(fallen));
        }
    }

    void upgrade_pack() {
        Value old = take(sections_["party"], "pack");
        const auto* counts = old.as<Value::Object>();
        if (counts == nullptr) {
            return;
        }
        Value::Object pack;
        Value::Object keycards;
        for (const auto& [item, count, position] : *counts) {
            const std::int64_t number = number_of(count);
            const bool singly =
                frozen("unstacked", item) != nullptr && number > 1 && number <= MOST_UNSTACKED;
            for (std::int64_t left = singly ? number : 1; left > 0; --left) {
                const Value type{item, count.position};
                Value stack = singly ? new_stack(type) : new_stack(type, count);
                stack["order"] = {last_item_};
                (frozen("keycards", item) != nullptr ? keycards : pack)
                    .push_back({"#" + std::to_string(last_item_), std::move(stack)});
            }
        }
        sections_["pack"] = {std::move(pack)};
        sections_["keycards"] = {std::move(keycards)};
    }

    /// There were no shrines, so it wakes where its level begins.
    void upgrade_party() {
        Value shrine = literal(R"({"yaw": 0})");
        shrine["level"] = at(sections_, "story/level");
        const Value* known = frozen("levels", text_of(at(shrine, "level")));
        shrine["position"] =
            known != nullptr ? at(*known, "start") : at(sections_, "party/position");
        Value& party = sections_["party"];
        add(party, literal(R"({"leap": 0, "remains": null, "wipes": 0})"));
        party["shrine"] = std::move(shrine);
    }

    /// A chest that was opened has given up what it held, and stays empty.
    void upgrade_levels() {
        const auto extend = [&](std::string_view path, std::string_view members) {
            add_to_all(sections_, path, literal(members));
        };
        for (const std::string_view fixtures : {"doors/*/*", "chests/*/*", "fixtures/*/*"}) {
            extend(fixtures, R"({"spotted": false, "items": []})");
        }
        extend("traps/*/*", R"({"spotted": false, "disarmed": false})");
        extend("monsters/*/*", R"({"shove": [0, 0], "summoned": false})");
        extend("corpses/*/*", R"({"items": []})");
        extend("shots/*/*", R"({"force": {"power": 1, "critical": 0, "pierce": 0, "leech": 0}})");
        extend("", R"({"servants": {}, "patches": {}, "piles": {}, "explored": {}})");
        for (Value* shot : all(sections_, "shots/*/*")) {
            Value strike = literal(R"({"delivery": "shot"})");
            strike["shot"] = take(*shot, "type");
            strike["accuracy"] = take(*shot, "accuracy");
            strike["effects"] = take(*shot, "effects");
            if (const Value* look = frozen("shots", text_of(at(strike, "shot")))) {
                add(strike, *look);
            }
            (*shot)["strike"] = std::move(strike);
        }
    }

    /// What the monsters that are already dead would have paid each member.
    [[nodiscard]] std::int64_t experience_earned() const {
        std::int64_t earned = 0;
        for (const Value* type : all(sections_, "corpses/*/*/type")) {
            const Value* worth = frozen("experience", text_of(*type));
            earned += worth != nullptr ? number_of(*worth) : 0;
        }
        return earned;
    }

    const Value frozen_ = literal(FROZEN);
    Value& sections_;
    std::int64_t experience_ = experience_earned();
    std::int64_t last_item_{};
    Value::List artefacts_;
};

} // namespace
} // namespace rewriting::format_2

void migrate_to_format_2(Value& save) {
    if (rewriting::at(save, "sections/party").as<Value::Object>() != nullptr) {
        Value header = rewriting::format_2::Upgrade{save["sections"]}.run();
        save["header"] = std::move(header);
    }
}

} // namespace blobber
