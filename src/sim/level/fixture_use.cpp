#include "sim/level/fixture_use.h"

#include "content/layout_builder.h"
#include "sim/combat/effects.h"
#include "sim/items/loot.h"
#include "sim/level/fixture_motion.h"
#include "sim/party/readiness.h"

namespace blobber {
namespace {

/// A fixture can be used up to this many degrees from the line of sight.
constexpr float USE_ARC = 40.0F;
/// A line to a fixture may end this far short, since it ends in the fixture itself.
constexpr float TOUCH = 0.1F;

struct Found {
    const Fixture& fixture;
    const PropType& type;
    const FixtureState& state;

    Found(const World& world, const Content& content, const FixtureId& id)
        : fixture{level_of(world, content).fixtures.at(id.text)},
          type{content.props.at(fixture.type)}, state{world.here().fixtures.at(id.text)} {}

    [[nodiscard]] bool is_shop() const { return !fixture.stock.empty(); }
    /// It can be used again and again, but not in a fight.
    [[nodiscard]] bool has_dealings() const {
        return is_shop() || !fixture.person.empty() || fixture.waystone || !fixture.descent.empty();
    }
    [[nodiscard]] bool is_open_chest() const { return fixture.is_chest() && state.used; }

    [[nodiscard]] Solid solid() const {
        Solid moved = solid_of(fixture, type);
        moved.bottom += fixture.rise * openness(state, type);
        moved.top += fixture.rise * openness(state, type);
        return moved;
    }
};

Vec3 nearest_point(const Solid& solid, Vec3 eye) {
    const Vec2 core = solid.nearest_core(flat(eye));
    return at_height(core + direction_of(flat(eye) - core) * solid.radius,
                     std::clamp(eye.y, solid.bottom, solid.top));
}

/// How far the line of sight is from the fixture, in degrees; zero when it is on it.
float angle_to(const Solid& solid, Vec3 eye, Aim aim, float reach) {
    if (solid.first_touch(eye, eye + aim.direction() * reach * 2.0F)) {
        return 0;
    }
    if (solid.distance(flat(eye)) <= 0) {
        return USE_ARC;
    }
    return 1 + std::abs(wrap_degrees(yaw_of(solid.centre - flat(eye)) - aim.yaw));
}

void set_off(Scene& scene, const Found& found) {
    apply_effects(scene, found.fixture.effects,
                  {.cause = "The " + found.type.name, .position = found.fixture.at});
}

/// What is in a chest or shop is rolled at the first look.
void stock_up(Scene& scene, const FixtureId& id, const Found& found) {
    Stacks& items = scene.here.fixtures.at(id.text).items;
    if (found.is_shop()) {
        const Stock& stock = scene.content.stocks.at(found.fixture.stock);
        fill(scene.world, scene.content, stock.items, stock.loot, items);
        std::erase_if(items,
                      [&](const Stack& stack) { return stack.type == scene.content.rules.gold; });
    } else {
        fill(scene.world, scene.content, found.fixture.holds, found.fixture.loot, items);
    }
}

/// For whatever the player goes on to deal with on a screen.
void open_dealings(Scene& scene, const FixtureId& id, const Found& found, bool used_before) {
    if (!used_before) {
        stock_up(scene, id, found);
        set_off(scene, found);
    }
    const Fixture& fixture = found.fixture;
    scene.emit({.kind = !fixture.person.empty()    ? EventKind::Greeted
                        : fixture.waystone         ? EventKind::Waystone
                        : !fixture.descent.empty() ? EventKind::Brink
                                                   : EventKind::Opened,
                .position = fixture.at,
                .amount = fixture.waystone && !used_before ? 1 : 0,
                .id = id.text});
}

} // namespace

float openness(const FixtureState& state, const PropType& type) {
    return static_cast<float>(state.progress.count) / static_cast<float>(type.travel.count);
}

bool offers_use(const World& world, const Content& content, const FixtureId& id) {
    const Found found{world, content, id};
    if (!all_hold(world, found.fixture.when)) {
        return false;
    }
    if (!found.fixture.by_hand) {
        return !found.fixture.refusal.empty() && !found.state.open;
    }
    if (found.fixture.is_chest()) {
        return !found.state.used || !found.state.items.empty();
    }
    return found.has_dealings() || found.type.role != Role::Once || !found.state.open;
}

bool within_reach(const World& world, const Content& content, const FixtureId& id, Vec3 eye) {
    const Vec3 point = nearest_point(Found{world, content, id}.solid(), eye);
    const float distance = glm::distance(eye, point);
    return distance <= content.rules.use_reach &&
           Space{world, content}.first_hit(eye, point).value_or(1) * distance >= distance - TOUCH;
}

std::optional<FixtureId> use_target(const World& world, const Content& content, Aim aim) {
    const Vec3 eye = world.party.eye();
    std::optional<FixtureId> best;
    float best_cost = SKY;
    for (const auto& [name, state] : world.here().fixtures) {
        const FixtureId id{name};
        if (!offers_use(world, content, id) || !within_reach(world, content, id, eye)) {
            continue;
        }
        const Found found{world, content, id};
        const Solid solid = found.solid();
        const float angle = angle_to(solid, eye, aim, content.rules.use_reach);
        // The party walks through open doors; one that it stands in is not what it means to use.
        const bool standing_in =
            found.type.role == Role::Door && solid.distance(flat(eye)) < PARTY_RADIUS && state.open;
        const float cost = angle + std::max(solid.distance(flat(eye)), 0.0F);
        if (angle <= USE_ARC && !standing_in && cost < best_cost) {
            best = id;
            best_cost = cost;
        }
    }
    return best;
}

std::string use_prompt(const World& world, const Content& content, const FixtureId& id) {
    const Found found{world, content, id};
    if (!found.fixture.person.empty()) {
        return "Talk to " + content.people.at(found.fixture.person).name;
    }
    const bool shuts = found.type.role == Role::Door && found.state.open;
    const std::string verb = found.is_open_chest() ? "Search" : found.type.verb;
    const std::string& name = found.fixture.name.empty() ? found.type.name : found.fixture.name;
    // A waystone's name is that of its place.
    return (shuts ? "Shut" : verb) + " the " + (found.fixture.waystone ? found.type.name : name);
}

void refill(Scene& scene, const FixtureId& id) {
    FixtureState& state = scene.here.fixtures.at(id.text);
    state.used = false;
    state.sales.clear();
    state.open = scene.level.fixtures.at(id.text).starts_open;
    std::erase_if(state.items,
                  [&](const Stack& stack) { return !scene.content.items.at(stack.type).artefact; });
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Use& use) {
    if (!world.here().fixtures.contains(use.fixture.text) ||
        !offers_use(world, content, use.fixture)) {
        return Refusal{"There is nothing to use."};
    }
    if (!within_reach(world, content, use.fixture, world.party.eye())) {
        return Refusal{"It is out of reach."};
    }
    const Found found{world, content, use.fixture};
    if (const Fixture& fixture = found.fixture;
        !fixture.by_hand || (!found.is_open_chest() && !all_hold(world, fixture.needs))) {
        return Refusal{fixture.refusal.empty() ? "It will not move." : fixture.refusal,
                       content.rules.locked_sound};
    }
    return found.has_dealings() ? not_at_peace(world) : std::nullopt;
}

void carry_out(Scene& scene, const command::Use& use) {
    const Found found{scene.world, scene.content, use.fixture};
    const bool used_before = std::exchange(scene.here.fixtures.at(use.fixture.text).used, true);
    if (found.type.role == Role::Fixture) {
        announce_fixture(scene, use.fixture);
    } else {
        send_fixture(scene, use.fixture, found.type.role == Role::Once || !found.state.open);
    }
    if (found.fixture.is_chest() || found.has_dealings()) {
        open_dealings(scene, use.fixture, found, used_before);
    } else if (found.type.role != Role::Door || !used_before) {
        set_off(scene, found);
    }
}

} // namespace blobber
