#include "sim/command.h"

#include "sim/cheats.h"
#include "sim/items/crafting.h"
#include "sim/items/gear.h"
#include "sim/items/looting.h"
#include "sim/items/trade.h"
#include "sim/level/descent.h"
#include "sim/level/fixture_use.h"
#include "sim/level/journeys.h"
#include "sim/level/notes.h"
#include "sim/level/scouting.h"
#include "sim/monster/lore.h"
#include "sim/party/casting.h"
#include "sim/party/deeds.h"
#include "sim/party/growth.h"
#include "sim/party/ranks.h"
#include "sim/party/repertoire.h"
#include "sim/party/walking.h"
#include "sim/party/wipe.h"
#include "sim/settle.h"
#include "sim/story/talk.h"
#include "sim/time/rest.h"

namespace blobber {
namespace {

void carry_out(Scene& scene, const command::SetDifficulty& set) {
    scene.world.difficulty = set.difficulty;
}

} // namespace

std::optional<Slot> turn_taken_by(const Command& command) {
    return std::visit(
        [](const auto& given) -> std::optional<Slot> {
            if constexpr (requires { given.member; }) {
                return given.member;
            } else {
                return std::nullopt;
            }
        },
        command);
}

std::optional<Refusal> check(const World& world, const Content& content, const Command& command) {
    if (world.outcome != Outcome::Playing && !std::holds_alternative<command::Wake>(command)) {
        return Refusal{"The game is over."};
    }
    return std::visit(
        [&](const auto& chosen) -> std::optional<Refusal> {
            // A Command that is never refused has no check.
            if constexpr (requires { refusal(world, content, chosen); }) {
                return refusal(world, content, chosen);
            } else {
                return std::nullopt;
            }
        },
        command);
}

std::optional<Refusal> execute(World& world, const Content& content, const Command& command,
                               Events& events) {
    if (std::optional<Refusal> refused = check(world, content, command)) {
        return refused;
    }
    Scene scene{world, content, events};
    std::visit([&](const auto& chosen) { carry_out(scene, chosen); }, command);
    settle(scene);
    return std::nullopt;
}

} // namespace blobber
