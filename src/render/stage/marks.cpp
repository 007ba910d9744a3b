// What perception has found: traps, hidden doors and lurking monsters; and a hint of what it has
// not.
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr Colour DANGER{1.0F, 0.07F, 0.03F};
constexpr Colour SECRET{0.2F, 0.75F, 1.0F};
constexpr Colour WEDGE{0.09F, 0.06F, 0.035F};
constexpr float TRAP_RADIUS = 0.9F;
/// A hidden monster gives itself away within this distance, once in so many seconds.
constexpr float HINT_RANGE = 8.0F;
constexpr float HINT_SECONDS = 3.2F;

float pulse(const Stage& stage) {
    return 0.8F + 0.2F * std::sin(stage.scene.seconds() * 3);
}

/// A ring on the floor, and a pointer above it, since the floor nearby is below the view.
void mark_armed(Stage& stage, Vec3 at, float radius = TRAP_RADIUS, float height = 0.0F) {
    stage.sprites.ring(raised(at, 0.07F), radius, 0.09F, DANGER * 3.0F * pulse(stage));
    const Vec3 pointer = raised(at, height + 0.45F + 0.3F * pulse(stage));
    stage.sprites.draw(Figure::Shard, raised(pointer, -0.06F), raised(pointer, 0.06F), 0.08F,
                       DANGER * 1.3F, 0.9F);
}

/// Dark, and jammed with two crossed stakes.
void mark_dead(Stage& stage, Vec3 at) {
    stage.sprites.stain(raised(at, 0.08F), {1.1F, 0, 0}, {0, 0, 1.1F}, {}, 0.6F);
    for (const float side : {-1.0F, 1.0F}) {
        stage.sprites.stain(raised(at, 0.1F + 0.01F * side), Vec3{side, 0, -1} * 0.045F,
                            Vec3{1, 0, side} * 0.5F, WEDGE, 1.0F, Figure::Shard);
    }
}

/// An outline on both faces.
void mark_secret(Stage& stage, const Fixture& fixture, Vec3 size) {
    const glm::mat4 place = placement(fixture.at, fixture.yaw);
    const float half = size.x / 2 - 0.08F;
    for (const float face : {-size.z / 2 - 0.08F, size.z / 2 + 0.08F}) {
        const std::array corners{
            carry(place, {-half, 0.0F, face}), carry(place, {-half, size.y - 0.1F, face}),
            carry(place, {half, size.y - 0.1F, face}), carry(place, {half, 0.0F, face})};
        for (std::size_t edge = 0; edge + 1 < corners.size(); ++edge) {
            stage.sprites.draw(Figure::Line, corners[edge], corners[edge + 1], 0.04F,
                               SECRET * 0.9F * pulse(stage));
            const float run = glm::fract(stage.scene.seconds() * 0.3F);
            stage.sprites.sign(Figure::Star, glm::mix(corners[edge], corners[edge + 1], run), 0.14F,
                               0.0F, paled(SECRET, 0.3F) * 4.0F * std::sin(PI * run));
        }
    }
}

} // namespace

void mark_lurker(Stage& stage, const Body& body) {
    const Vec3 floor = floor_under(stage, body.position);
    mark_armed(stage, floor, std::max(TRAP_RADIUS, body.radius * 1.6F), body.middle().y - floor.y);
}

void hint_at_hidden(Stage& stage, const Monster& monster) {
    const float nearness =
        saturate(2 * (1.0F - glm::distance(monster.body.position, stage.view.eye) / HINT_RANGE));
    if (nearness <= 0.0F) {
        return;
    }
    const Vec3 floor = floor_under(stage, monster.body.position);
    const float age = glm::fract(stage.scene.seconds() / HINT_SECONDS + chance(monster.id.number));
    for (int wisp = 0; wisp < 3; ++wisp) {
        const float risen = glm::fract(age + share(wisp, 3));
        stage.sprites.cloud(floor + at_height(sunflower(wisp) * 0.25F, 0.1F + 0.5F * risen),
                            0.12F + 0.2F * risen, FLOOR_DUST * 2.0F,
                            0.3F * nearness * std::sin(PI * risen));
    }
    stage.sprites.sign(Figure::Star, raised(floor, 0.15F), 0.08F, 0.0F,
                       Colour{1.5F} * nearness * std::sin(PI * saturate(age * 9)));
}

void stage_marks(Stage& stage) {
    const LevelState& state = stage.world.here();
    for (const auto& [name, trap] : stage.level.traps) {
        const TrapState& known = state.traps.at(name);
        if ((known.spotted || known.disarmed) && stage.sight.sees(Bounds::around(trap.at, 1.5F))) {
            known.disarmed ? mark_dead(stage, trap.at) : mark_armed(stage, trap.at);
        }
    }
    for (const auto& [name, fixture] : stage.level.fixtures) {
        const FixtureState& known = state.fixtures.at(name);
        const Vec3 size = stage.content.props.at(fixture.type).size;
        if (known.spotted && !known.used && !known.open &&
            stage.sight.sees(Bounds::around(fixture.at, glm::length(size)))) {
            mark_secret(stage, fixture, size);
        }
    }
}

} // namespace blobber::render
