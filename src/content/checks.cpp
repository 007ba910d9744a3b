#include "content/checks.h"

#include <fmt/core.h>

namespace blobber {
namespace {

/// How far out from its wall or up from its floor a thing must be in the open.
constexpr float PROBE = 0.1F;

void check_place(const Level& level, const std::string& path, Vec3 place, Flaws& flaws) {
    if (level.layout.span_at(raised(place, PROBE)) == nullptr) {
        flaws.push_back({path + "/at", "this place is inside rock or outside the level"});
    }
}

void check_effects(const Effects& effects, const Content& content, const std::string& path,
                   Flaws& flaws) {
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const auto* equip = std::get_if<effect::Equip>(&effects[index]);
        if (equip != nullptr && !content.items.at(equip->item).strike) {
            flaws.push_back({fmt::format("{}/{}/item", path, index),
                             fmt::format("\"{}\" is not a weapon", equip->item.text)});
        }
    }
}

} // namespace

Flaws flaws_of(const Hero& hero, const Content& content) {
    Flaws flaws;
    for (const auto& [key, item] :
         {std::pair{"weapon", &hero.weapon}, std::pair{"off_hand", &hero.off_hand},
          std::pair{"bow", &hero.bow}}) {
        if (!item->empty() && !content.items.at(*item).strike) {
            flaws.push_back({key, fmt::format("\"{}\" is not a weapon", item->text)});
        }
    }
    return flaws;
}

Flaws flaws_of(const Level& level, const Content& content) {
    Flaws flaws;
    check_place(level, "start", level.start.at, flaws);
    for (const auto& [name, monster] : level.monsters) {
        check_place(level, "monsters/" + name, monster.at, flaws);
        check_effects(monster.on_death, content, "monsters/" + name + "/on_death", flaws);
        if (name.empty() || name.starts_with('#')) {
            flaws.push_back(
                {"monsters/" + name, "a monster's name cannot be empty or begin with #"});
        }
    }
    for (const auto& [name, fixture] : level.fixtures) {
        const Vec3 front = fixture.at + at_height(heading(fixture.yaw) * PROBE, 0);
        check_place(level, "fixtures/" + name, front, flaws);
        check_effects(fixture.effects, content, "fixtures/" + name + "/effects", flaws);
        if (name.empty()) {
            flaws.push_back({"fixtures", "a fixture's name cannot be empty"});
        }
    }
    for (const auto& [name, trap] : level.traps) {
        check_place(level, "traps/" + name, trap.at, flaws);
        if (content.traps.at(trap.type).strike.delivery == Delivery::Shot && !trap.muzzle) {
            flaws.push_back({"traps/" + name, "a trap that shoots needs a \"muzzle\""});
        }
    }
    for (const auto& [name, trigger] : level.triggers) {
        check_effects(trigger.effects, content, "triggers/" + name + "/effects", flaws);
    }
    return flaws;
}

} // namespace blobber
