#include "ui/hud/submersion.h"

#include "sim/level/ground.h"

namespace blobber::ui {
namespace {

constexpr Tint SHALLOWS = Tint::of(0x1C5A66).faded(0.6F);
constexpr Tint DEPTHS = Tint::of(0x041A28).faded(0.88F);

} // namespace

void show_submersion(const HudFrame& frame) {
    const World& world = frame.game.world;
    const Level& level = level_of(world, frame.content);
    const Vec3 feet = world.party.body.position;
    if (surface_at(level, feet) <= frame.view.eye.y) {
        return;
    }
    Canvas& canvas = frame.canvas;
    canvas.wash_down(canvas.area(), SHALLOWS, DEPTHS);
    if (tile_at(level, feet)->drowns) {
        canvas.text(Rect::around(canvas.area().centre() - Vec2{0, 70}, {600, 44}),
                    "Too deep! Turn back.", text::HEADING.sized(32).tinted(tint::HARM));
    }
}

} // namespace blobber::ui
