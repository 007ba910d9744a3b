// Magic that lingers on the ground. Its edge is drawn where the rules have it.
#include "render/open_space.h"
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr float SPROUTS_PER_SQUARE_METRE = 1.5F;
constexpr int MOST_SPROUTS = 56;
constexpr float SPROUT_SECONDS = 1.3F;
constexpr float MOTE_SECONDS = 1.8F;
/// It dies down over the last of its time.
constexpr double WANING_SECONDS = 1.0;
/// How far from a point the floor may be, for something to stand there.
constexpr float FOOTING = 0.6F;

/// It has no magic in it, and only afflicts.
bool is_web(const Strike& strike) {
    return strike.look == Look::Plain && std::ranges::all_of(strike.effects, [](const auto& one) {
               return std::holds_alternative<effect::Afflict>(one);
           });
}

void add_patch(Stage& stage, const Patch& patch) {
    const Style& style = style_of(patch.strike.look);
    const float radius = patch.strike.blast;
    const float vigour = static_cast<float>(
        std::clamp((patch.until() - stage.world.now).seconds() / WANING_SECONDS, 0.2, 1.0));
    if (is_web(patch.strike)) {
        add_web(stage, patch, vigour);
        return;
    }
    const Dab whole{stage.sprites, hue_of(patch.strike.colour), radius, 0.0F,
                    patch.id,      stage.scene.seconds()};
    const Vec3 middle = raised(patch.position, 0.05F);
    stage.sprites.stain(middle, {radius * 1.3F, 0, 0}, {0, 0, radius * 1.3F},
                        deepened(whole.hue) * style.ground_light * vigour,
                        std::max(style.ground_cover, 0.01F) * vigour);
    stage.sprites.ring(middle, radius, 0.1F, deepened(whole.hue) * 2.0F * vigour);

    const int count = glm::clamp(static_cast<int>(PI * radius * radius * SPROUTS_PER_SQUARE_METRE),
                                 6, MOST_SPROUTS);
    for (int sprout = 0; sprout < count; ++sprout) {
        const Vec2 place = sunflower(sprout) * std::sqrt(share(sprout + 1, count)) * radius * 0.9F;
        const float cycles = whole.time / SPROUT_SECONDS + whole.roll(sprout);
        const int turn = sprout + static_cast<int>(cycles) * MOST_SPROUTS;
        const Vec3 foot = patch.position + at_height(place + flat(whole.random(turn)) * 0.2F, 0.0F);
        if (!has_floor(stage, foot)) {
            continue;
        }
        const float height = (0.45F + 0.4F * whole.roll(turn)) * vigour;
        style.sprout(whole.child(turn, height, glm::fract(cycles)), foot);
        const float drift = glm::fract(whole.time / MOTE_SECONDS + whole.roll(sprout + 1));
        const bool falls = style.lift < 0.0F;
        style.mote(whole.child(sprout, 0.07F * vigour, drift),
                   patch.position + at_height(place, falls ? 2.4F * (1.0F - drift) : 1.5F * drift),
                   falls ? -UP : UP);
    }
    stage.lights.push_back(
        {raised(patch.position, 0.9F), whole.hue * 2.5F * vigour, radius + 3.0F});
}

} // namespace

bool has_floor(const Stage& stage, Vec3 point) {
    const Span* span = nearest_span(stage.level.layout, point).span;
    return span != nullptr &&
           std::abs(stage.level.layout.floor_at(*span, flat(point)) - point.y) < FOOTING;
}

void stage_patches(Stage& stage) {
    for (const Patch& patch : stage.world.here().patches) {
        if (stage.sight.sees(Bounds::around(patch.position, patch.strike.blast + 1.0F))) {
            add_patch(stage, patch);
        }
    }
}

} // namespace blobber::render
