#include "bot/bot.h"

#include "bot/chores.h"
#include "bot/errands.h"
#include "bot/nursing.h"
#include "bot/tactics.h"
#include "sim/actor/order.h"
#include "sim/combat/reach.h"
#include "sim/level/scouting.h"
#include "sim/monster/senses.h"

namespace blobber {
namespace {

constexpr Ticks REPLAN_EVERY{20};
/// It stands and fights at this distance from a foe's skin.
constexpr float FIGHTING_DISTANCE = 2.0F;
/// Having moved less than this far in this time, it swerves for the time after.
constexpr float LEAST_TRAVEL = 0.3F;
constexpr Ticks PATIENCE{40};
constexpr Ticks SWERVE{20};

Stride stride_toward(Vec2 direction, Aim aim) {
    const Vec2 forward = heading(aim.yaw);
    return {static_cast<int>(std::lround(glm::dot(direction, forward) * 100)),
            static_cast<int>(std::lround(glm::dot(direction, right_of(forward)) * 100))};
}

/// Gives the Command if it would be carried out, and says whether it did.
bool attempt(Playthrough& playthrough, const Command& command) {
    const bool allowed = !check(playthrough.world(), playthrough.content(), command);
    if (allowed) {
        playthrough.submit(command);
    }
    return allowed;
}

bool help_itself(Playthrough& playthrough) {
    const World& world = playthrough.world();
    for (const auto& [name, state] : world.here().fixtures) {
        if (!state.items.empty() && attempt(playthrough, command::Take{{name}})) {
            return true;
        }
    }
    const auto trap = disarm_target(world, playthrough.content(), playthrough.aim());
    return (trap && attempt(playthrough, command::Disarm{*trap})) ||
           attempt(playthrough, command::LootNearby{});
}

} // namespace

void Bot::think(Playthrough& playthrough) {
    const Game& game = playthrough.game();
    const World& world = game.world;
    const Content& content = playthrough.content();
    if (world.outcome == Outcome::Defeat) {
        *this = {};
        playthrough.execute_now(command::Wake{});
    }
    if (game.turns.flush || tidy(playthrough)) {
        playthrough.steer(playthrough.aim(), {});
        return;
    }
    const Vec2 here = flat(world.party.body.position);
    const Monster* foe = pick_foe(world, content);
    Vec2 direction{};
    if (const Monster* ringer = threatening_burst(world, content)) {
        direction = unstuck(world, direction_of(here - flat(ringer->body.position)));
    } else if (const std::optional<Vec2> toward = travel(playthrough, foe)) {
        direction = unstuck(world, direction_of(*toward - here));
    } else {
        marked_at_ = world.now;
    }

    Aim aim = direction != Vec2{} ? Aim{yaw_of(direction)} : playthrough.aim();
    if (foe != nullptr) {
        aim = Aim::along(eye_of(*foe) - world.party.eye());
    }
    const Stride stride = stride_toward(direction, aim);
    playthrough.steer(aim, stride);

    for (const Slot slot : ready_members(world)) {
        if (std::optional<Command> deed = choose_deed(world, content, slot, aim, foe)) {
            playthrough.submit(std::move(*deed));
            return;
        }
    }
    if (const auto acting = game.acting(); acting && game.turn_based() && !stride.moving()) {
        playthrough.submit(command::Wait{*acting});
    }
}

bool Bot::tidy(Playthrough& playthrough) {
    const World& world = playthrough.world();
    const Content& content = playthrough.content();
    if (help_itself(playthrough)) {
        planned_at_.reset();
        return true;
    }
    if (hunted(world)) {
        return false;
    }
    std::vector<int> experience;
    for (const Member& member : world.party.members) {
        experience.push_back(member.actor.up() ? member.experience : -1);
    }
    if (settled_.first != world.party.pack || settled_.second != experience) {
        settled_ = {world.party.pack, experience};
        chore_ = choose_chore(world, content);
    }
    if (chore_) {
        return attempt(playthrough, *chore_);
    }
    if (const auto deal = shop_ ? choose_deal(world, content, *shop_) : std::nullopt) {
        return attempt(playthrough, *deal);
    }
    shop_.reset();
    return false;
}

std::optional<Vec2> Bot::travel(Playthrough& playthrough, const Monster* foe) {
    const World& world = playthrough.world();
    const Content& content = playthrough.content();
    if (foe != nullptr) {
        purpose_ = "fighting";
        if (foe->wind_up || in_reach(world.party.eye(), FIGHTING_DISTANCE, foe->body)) {
            return std::nullopt;
        }
    } else if (!hunted(world) && (shop_ || needs_a_breather(world, content))) {
        purpose_ = shop_ ? "shopping" : "healing";
        return std::nullopt;
    }
    for (const FixtureId& fixture : wanted_fixtures(world, content)) {
        if (attempt(playthrough, command::Use{fixture})) {
            if (!content.levels.at(world.level).fixtures.at(fixture.text).stock.empty()) {
                shop_ = fixture;
            }
            planned_at_.reset();
            return std::nullopt;
        }
    }
    if (!planned_at_ || world.now >= *planned_at_ + REPLAN_EVERY) {
        plan(world, content);
    }
    const std::optional<Leg> leg = navigator_.leg(world, content);
    if (!leg) {
        purpose_ = "finding no way to anything";
        return std::nullopt;
    }
    if (leg->shut_door) {
        attempt(playthrough, command::Use{*leg->shut_door});
    }
    return leg->toward;
}

void Bot::plan(const World& world, const Content& content) {
    planned_at_ = world.now;
    for (const auto& [purpose, goals] : {std::pair{"going back for its remains", &remains_spans},
                                         std::pair{"clearing the level", &errand_spans},
                                         std::pair{"making for the way out", &exit_spans}}) {
        purpose_ = purpose;
        navigator_.plan(world, content, goals(world, content));
        if (navigator_.leg(world, content)) {
            return;
        }
    }
}

Vec2 Bot::unstuck(const World& world, Vec2 wanted) {
    const Vec3 position = world.party.body.position;
    const Ticks waited = world.now - marked_at_;
    if (waited >= PATIENCE && waited < PATIENCE + SWERVE) {
        return right_of(wanted) * (swerves_ % 2 == 0 ? 1.0F : -1.0F);
    }
    if (waited >= PATIENCE || glm::distance(position, mark_) > LEAST_TRAVEL) {
        swerves_ += waited >= PATIENCE ? 1 : 0;
        mark_ = position;
        marked_at_ = world.now;
    }
    return wanted;
}

} // namespace blobber
