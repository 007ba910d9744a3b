#include "sim/monster/trails.h"

namespace blobber {
namespace {

/// In centimetres. Further off, a hunter heads straight for the party.
constexpr int TRAIL_BOUND = 6000;
/// In centimetres: how far round it would go rather than over a trap.
constexpr int TRAP_TOLL = 2500;
/// No walker has a way to a party that stays this far over the floor.
constexpr float OUT_OF_REACH = 3.0F;
constexpr float RADIUS_CLASS = 0.25F;
constexpr float HEIGHT_CLASS = 0.5F;

std::vector<Hazard> armed_traps(const Content& content, const Level& level,
                                const LevelState& state) {
    std::vector<Hazard> hazards;
    for (const auto& [name, trap] : level.traps) {
        if (!state.traps.at(name).disarmed) {
            // One that senses from afar is not to be avoided, only stood clear of.
            const TrapType& type = content.traps.at(trap.type);
            hazards.push_back({trap.at, std::min(type.senses, type.strike.reach + PARTY_RADIUS)});
        }
    }
    return hazards;
}

} // namespace

Gait Gait::of(const Monster& monster, const MonsterType& type) {
    return {static_cast<int>(std::ceil(monster.body.radius / RADIUS_CLASS)),
            static_cast<int>(std::ceil(monster.body.height / HEIGHT_CLASS)), type.flies(),
            type.habits.opens_doors, !type.habits.heedless && !type.flies()};
}

bool is_plain_door(const Content& content, const Fixture& fixture) {
    const PropType& type = content.props.at(fixture.type);
    return type.role == Role::Door && !type.hidden && fixture.by_hand && fixture.needs.empty() &&
           fixture.effects.empty();
}

void Trails::follow(const World& world, const Content& content) {
    const Level& level = level_of(world, content);
    const Layout& layout = level.layout;
    const Space space{layout, world.here()};
    const Vec3 feet = footing(layout, world.party.body);
    std::vector<int> goals = spans_under(layout, feet);
    const bool aloft = std::ranges::all_of(goals, [&](int span) {
        return world.party.body.grounded &&
               feet.y - layout.floor_at(layout.spans[span], flat(feet)) > OUT_OF_REACH;
    });
    std::vector<Hazard> hazards = armed_traps(content, level, world.here());
    bool changed = &layout != layout_ || world.level != level_ || hazards != hazards_;
    if (changed) {
        level_ = world.level;
        layout_ = &layout;
        hazards_ = std::move(hazards);
        survey(content, level);
    }
    for (const Obstacle& obstacle : layout.obstacles) {
        if (obstacle.gives_way) {
            const auto door = static_cast<int>(&obstacle - layout.obstacles.data());
            const bool open = !space.solid(door);
            changed |= open != open_[door];
            open_[door] = open;
        }
    }
    if (!changed && goals == goals_ && aloft == aloft_) {
        return;
    }
    goals_ = std::move(goals);
    aloft_ = aloft;
    for (auto& [gait, trail] : trails_) {
        trail.fresh = false;
    }
}

void Trails::survey(const Content& content, const Level& level) {
    const Layout& layout = level.layout;
    open_.assign(layout.obstacles.size(), false);
    plain_.clear();
    for (const Obstacle& obstacle : layout.obstacles) {
        plain_.push_back(obstacle.gives_way &&
                         is_plain_door(content, level.fixtures.at(obstacle.fixture.text)));
    }
    trapped_.assign(layout.spans.size(), false);
    for (const Hazard& hazard : hazards_) {
        for (const int span : spans_around(layout, hazard.place)) {
            if (glm::distance(layout.middle(layout.spans[span]), hazard.place) <= hazard.radius) {
                trapped_[span] = true;
            }
        }
    }
}

std::optional<int> Trails::toll(const Gait& gait, const Link& link, int to) const {
    const bool fits = admits(link, static_cast<float>(gait.radius_class) * RADIUS_CLASS,
                             static_cast<float>(gait.height_class) * HEIGHT_CLASS);
    const bool barred =
        link.door >= 0 && !open_[link.door] && !(gait.opens_doors && plain_[link.door]);
    if (!fits || barred ||
        ((link.drop > 0 || layout_->spans[link.from].deep || layout_->spans[to].deep) &&
         !gait.flies)) {
        return std::nullopt;
    }
    return link.length + (gait.shuns_traps && trapped_[to] ? TRAP_TOLL : 0);
}

const DistanceField& Trails::field_for(const Gait& gait) {
    Trail& trail = trails_[gait];
    if (!std::exchange(trail.fresh, true)) {
        trail.field.build(
            *layout_, aloft_ && !gait.flies ? std::span<const int>{} : goals_, TRAIL_BOUND,
            [&](const Link& link, int to) { return toll(gait, link, to); }, {.flying = gait.flies});
    }
    return trail.field;
}

} // namespace blobber
