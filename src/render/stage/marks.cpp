// What perception has found: traps, armed or dead, and hidden doors not yet opened.
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr Colour DANGER{1.0F, 0.07F, 0.03F};
constexpr Colour SECRET{0.2F, 0.75F, 1.0F};
constexpr Colour WEDGE{0.09F, 0.06F, 0.035F};
constexpr float TRAP_RADIUS = 0.9F;

float pulse(const Stage& stage) {
    return 0.8F + 0.2F * std::sin(stage.scene.seconds() * 3);
}

/// A ring on the floor, and a pointer above it, since the floor nearby is below the view.
void mark_armed(Stage& stage, Vec3 at) {
    stage.sprites.ring(raised(at, 0.07F), TRAP_RADIUS, 0.09F, DANGER * 3.0F * pulse(stage));
    const Vec3 pointer = raised(at, 0.45F + 0.3F * pulse(stage));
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

void stage_marks(Stage& stage) {
    const LevelState& state = stage.world.here();
    for (const auto& [name, trap] : stage.level.traps) {
        const TrapState& known = state.traps.at(name);
        if ((known.spotted || known.disarmed) && stage.sight.sees(Bounds::around(trap.at, 1.5F))) {
            (known.disarmed ? mark_dead : mark_armed)(stage, trap.at);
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
