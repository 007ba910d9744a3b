#include "bot/footwork.h"

#include "sim/combat/reach.h"
#include "sim/level/ways.h"
#include "sim/monster/senses.h"
#include "sim/space/movement.h"
#include "sim/time/timers.h"

namespace blobber {
namespace {

/// It likes this much ground between itself and a threat.
constexpr float CLEAR_BY = 0.35F;
/// Where a blast on the floor goes off.
constexpr float BLAST_HEIGHT = 0.6F;
/// It looks along so many lines, in strides of this length.
constexpr int LINES = 24;
constexpr float STRIDE = 0.25F;
constexpr float DODGES_UP_TO = 9.0F;
constexpr float KITES_UP_TO = 4.0F;
constexpr float KITES_WITHIN = 12.0F;
/// It does not start across a trap whose beat is this near.
constexpr Ticks CROSSING{30};
/// In centimetres on foot.
constexpr int SHELTER_BOUND = 2500;

/// The places that walking along a line would pass through, until something stops it.
std::vector<Vec3> walk_along(const World& world, const Space& space, Vec2 way, float distance) {
    std::vector<Solid> bodies;
    Body body = world.party.body;
    for (const Monster& monster : world.here().monsters) {
        if (glm::distance(monster.body.position, body.position) < distance + monster.body.height &&
            !overlap(body, monster.body)) {
            bodies.push_back(monster.body.solid());
        }
    }
    std::vector<Vec3> places;
    while (static_cast<float>(places.size()) * STRIDE < distance) {
        const std::optional<Body> moved = slide(space, body, way * STRIDE, bodies);
        if (!moved || !moved->grounded ||
            glm::dot(flat(moved->position - body.position), way) < STRIDE / 2) {
            break;
        }
        body = *moved;
        places.push_back(body.position);
    }
    return places;
}

Vec2 line_number(int line) {
    return heading(360.0F * static_cast<float>(line) / LINES);
}

float nearest_hunter(const World& world, Vec3 feet) {
    float nearest = SKY;
    for (const Monster& monster : world.here().monsters) {
        if (monster.hunting()) {
            nearest = std::min(nearest, glm::distance(monster.body.position, feet));
        }
    }
    return nearest;
}

} // namespace

Threats::Threats(const World& world, const Content& content) : world_{world}, content_{content} {
    for (const Monster& monster : world.here().monsters) {
        if (const std::optional<Danger> danger = danger_of(content, monster)) {
            const bool on_a_mark = flat(danger->origin) != flat(monster.body.position);
            threats_.push_back(
                {*danger, on_a_mark ? raised(danger->origin, BLAST_HEIGHT) : eye_of(monster)});
        }
    }
    for (const auto& [name, trap] : level_of(world, content).traps) {
        if (!trap.every) {
            continue;
        }
        const TrapType& type = content.traps.at(trap.type);
        const TrapState& state = world.here().traps.at(name);
        if (!state.disarmed && type.strike.delivery == Delivery::Burst &&
            (state.fires_at || recurrence_after(world.now, trap.offset - *trap.every,
                                                *trap.every) <= world.now + CROSSING)) {
            threats_.push_back(
                {{.origin = trap.at, .reach = type.strike.reach}, raised(trap.at, BLAST_HEIGHT)});
        }
    }
    for (const Patch& patch : world.here().patches) {
        if (!patch.source.of_the_party()) {
            threats_.push_back({{.origin = patch.position, .reach = patch.strike.blast},
                                raised(patch.position, BLAST_HEIGHT)});
        }
    }
}

bool Threats::cover(Vec3 feet) const {
    const Space space{world_, content_};
    Body body = world_.party.body;
    body.position = feet;
    return std::ranges::any_of(threats_, [&](const Threat& threat) {
        return threat.danger.covers(body, CLEAR_BY) &&
               (threat.danger.form == Danger::Form::Lane ||
                can_strike(space, threat.source, SKY, body));
    });
}

std::optional<Vec2> Threats::way_out() const {
    const Space space{world_, content_};
    std::optional<Vec2> best;
    float nearest = DODGES_UP_TO;
    for (int line = 0; line < LINES; ++line) {
        const std::vector<Vec3> places = walk_along(world_, space, line_number(line), nearest);
        const auto safe = std::ranges::find_if(places, [&](Vec3 place) { return !cover(place); });
        if (safe != places.end()) {
            best = line_number(line);
            nearest = static_cast<float>(safe - places.begin()) * STRIDE;
        }
    }
    if (best) {
        return best;
    }
    // No straight line will do, so it makes for shelter round a corner.
    const Layout& layout = space.layout();
    const auto middle = [&](int span) { return layout.middle(layout.spans[span]); };
    DistanceField field;
    std::optional<int> span = field.build(
        layout, spans_under(layout, footing(layout, world_.party.body)), SHELTER_BOUND,
        walking_toll(world_, content_), {.enough = [&](int each) { return !cover(middle(each)); }});
    while (span && field.distance(field.next(*span)) > 0) {
        span = field.next(*span);
    }
    return span ? std::optional{direction_of(flat(middle(*span) - world_.party.body.position))}
                : std::nullopt;
}

std::optional<Vec2> way_to_kite(const World& world, const Content& content) {
    if (nearest_hunter(world, world.party.body.position) > KITES_WITHIN) {
        return std::nullopt;
    }
    const Space space{world, content};
    std::optional<Vec2> best;
    float furthest = 0;
    for (int line = 0; line < LINES; ++line) {
        const std::vector<Vec3> places = walk_along(world, space, line_number(line), KITES_UP_TO);
        // Open ground counts too, so that it runs along a wall and not into a corner.
        const float room = static_cast<float>(places.size()) * STRIDE;
        if (const float worth = places.empty() ? 0 : nearest_hunter(world, places.back()) + room;
            worth > furthest) {
            best = line_number(line);
            furthest = worth;
        }
    }
    return best;
}

} // namespace blobber
