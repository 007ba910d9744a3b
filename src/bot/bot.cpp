#include "bot/bot.h"

#include "bot/chores.h"
#include "bot/errands.h"
#include "bot/footwork.h"
#include "bot/nursing.h"
#include "sim/actor/order.h"
#include "sim/combat/reach.h"
#include "sim/level/scouting.h"
#include "sim/monster/senses.h"

namespace blobber {
namespace {

constexpr Ticks REPLAN_EVERY{20};
/// With no foe about and this many metres to go, a plan is dear and stays good.
constexpr float LONG_WAY = 20.0F;
constexpr Ticks REPLAN_ON_THE_ROAD{240};
/// It stands and fights at this distance from a foe's skin.
constexpr float FIGHTING_DISTANCE = 2.0F;
/// Having moved less than this far in this time, it swerves for the time after.
constexpr float LEAST_TRAVEL = 0.3F;
constexpr Ticks PATIENCE{40};
constexpr Ticks SWERVE{20};
/// Still this near to one place after this long, it looks for another way.
constexpr float SNAG_REACH = 2.5F;
constexpr Ticks SNAG_AFTER{360};
/// It does not take a step that would bring it this near to marked ground.
constexpr float LOOKS_AHEAD = 0.3F;
/// The cosine past which a way counts as behind it.
constexpr float BACKWARD = -0.02F;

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

/// Some gate is about to shut again.
bool against_the_clock(const World& world) {
    return std::ranges::any_of(world.here().fixtures, [](const auto& entry) {
        return entry.second.reverts_at.has_value();
    });
}

bool help_itself(Playthrough& playthrough, const Vicinity& vicinity) {
    const World& world = playthrough.world();
    for (const FixtureId& fixture : vicinity.fixtures_near(world.party.body.position)) {
        if (!world.here().fixtures.at(fixture.text).items.empty() &&
            attempt(playthrough, command::Take{fixture})) {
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
        *this = Bot{style_, agenda_.delving()};
        playthrough.execute_now(command::Wake{});
    }
    if (std::exchange(level_, world.level) != world.level) {
        vicinity_ = {level_of(world, content), content};
        shop_ = company_ = std::nullopt;
        if (world.on_the_floor()) {
            navigator_ = {}; // It knows spans by address, and a new floor may have an old one's.
        }
        planned_at_.reset();
    }
    if (game.turns.flush || world.party.camp || tidy(playthrough)) {
        playthrough.steer(playthrough.aim(), {});
        return;
    }
    const Monster* foe = pick_foe(world, content, style_);
    const auto [direction, dashes] = choose_step(playthrough, foe);
    Aim aim = direction != Vec2{} ? Aim{yaw_of(direction)} : playthrough.aim();
    if (foe != nullptr) {
        aim = Aim::along(eye_of(*foe) - world.party.eye());
    }
    // Backing away is slow, so it turns to run, and does nothing else until it is safe.
    const bool turns_tail = dashes && glm::dot(direction, heading(aim.yaw)) < BACKWARD;
    aim = turns_tail ? Aim{yaw_of(direction)} : aim;
    Stride stride = stride_toward(direction, aim);
    stride.run = dashes || style_ == Style::Kite || against_the_clock(world);
    playthrough.steer(aim, stride);

    for (const Slot slot : ready_members(world)) {
        if (std::optional<Command> deed =
                choose_deed(world, content, slot, aim, turns_tail ? nullptr : foe, style_)) {
            playthrough.submit(std::move(*deed));
            return;
        }
    }
    if (const auto acting = game.acting(); acting && game.turn_based() && !stride.moving()) {
        playthrough.submit(command::Wait{*acting});
    }
}

std::pair<Vec2, bool> Bot::choose_step(Playthrough& playthrough, const Monster* foe) {
    const World& world = playthrough.world();
    const Content& content = playthrough.content();
    const Vec3 feet = world.party.body.position;
    const Threats threats{world, content};
    const bool careful = style_ == Style::Thoughtful;
    const std::optional<Vec2> escape = careful && threats.cover(feet) ? threats.way_out()
                                       : style_ == Style::Kite        ? way_to_kite(world, content)
                                                                      : std::nullopt;
    const bool holds_off = style_ == Style::Kite && foe != nullptr;
    const std::optional<Vec2> toward =
        escape || holds_off ? std::nullopt : travel(playthrough, foe);
    const Vec2 onward = toward ? unstuck(world, direction_of(*toward - flat(feet))) : Vec2{};
    if (toward && !(careful && threats.cover(feet + at_height(onward * LOOKS_AHEAD, 0)))) {
        return {onward, false};
    }
    marked_at_ = world.now;
    return {escape.value_or(Vec2{}), careful && escape};
}

bool Bot::tidy(Playthrough& playthrough) {
    const World& world = playthrough.world();
    const Content& content = playthrough.content();
    if (help_itself(playthrough, vicinity_)) {
        planned_at_.reset();
        return true;
    }
    if (hunted(world)) {
        return false;
    }
    if (const auto topic = company_ ? fresh_topic(world, content, *company_) : std::nullopt;
        topic && attempt(playthrough, *topic)) {
        return true;
    }
    if (const auto down = company_ && agenda_.delving()
                              ? agenda_.delving()->choice_at(world, content, *company_)
                              : std::nullopt;
        down && attempt(playthrough, *down)) {
        return true;
    }
    company_.reset();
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
        if (in_reach(world.party.eye(), FIGHTING_DISTANCE, foe->body)) {
            return std::nullopt;
        }
    } else if (!hunted(world) && (shop_ || needs_a_breather(world, content))) {
        purpose_ = shop_ ? "shopping" : "healing";
        return std::nullopt;
    }
    for (const FixtureId& fixture : vicinity_.fixtures_near(world.party.body.position)) {
        if (agenda_.wants(world, content, fixture) && attempt(playthrough, command::Use{fixture})) {
            if (!level_of(world, content).fixtures.at(fixture.text).stock.empty()) {
                shop_ = fixture;
            }
            company_ = fixture;
            agenda_.note_use(fixture);
            planned_at_.reset();
            return std::nullopt;
        }
    }
    if (foe != nullptr || glm::distance(world.party.body.position, anchor_) > SNAG_REACH) {
        anchor_ = world.party.body.position;
        anchored_at_ = world.now;
    } else if (planned_at_ && world.now >= anchored_at_ + SNAG_AFTER) {
        navigator_.note_snag(world, content);
        planned_at_.reset();
        anchored_at_ = world.now;
    }
    std::optional<Leg> leg = planned_at_ ? navigator_.leg(world, content) : std::nullopt;
    const bool on_the_road = foe == nullptr && leg && leg->left > LONG_WAY;
    if (!planned_at_ ||
        world.now >= *planned_at_ + (on_the_road ? REPLAN_ON_THE_ROAD : REPLAN_EVERY)) {
        plan(world, content, foe);
        leg = navigator_.leg(world, content);
    }
    if (!leg) {
        return std::nullopt;
    }
    if (leg->jump && glm::length(world.party.velocity) < content.rules.walk_speed / 2) {
        attempt(playthrough, command::Jump{});
    }
    if (leg->shut_door) {
        attempt(playthrough, command::Use{*leg->shut_door});
    }
    return leg->toward;
}

void Bot::plan(const World& world, const Content& content, const Monster* foe) {
    planned_at_ = world.now;
    if (foe != nullptr) {
        const Layout& layout = level_of(world, content).layout;
        navigator_.plan(world, content, spans_under(layout, footing(layout, foe->body)));
        if (navigator_.leg(world, content)) {
            return;
        }
    }
    agenda_.plan(world, content, navigator_);
    purpose_ = agenda_.purpose();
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
