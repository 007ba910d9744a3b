// What drifts in a level's air: dust, embers, drips or fireflies.
#include "content/weather.h"
#include "render/open_space.h"
#include "render/stage/air.h"

#include <numeric>

namespace blobber::render {
namespace {

/// In radians. A smaller speck would twinkle in and out between the pixels.
constexpr float FINEST_SPECK = 0.006F;
constexpr Colour EMBER_LIGHT{1.0F, 0.22F, 0.03F};
constexpr Colour FIREFLY_LIGHT{0.65F, 1.0F, 0.12F};
constexpr float DRIP_GRAVITY = 9.8F;
constexpr float DRIP_SPLASH_SECONDS = 0.5F;
/// Nothing drips from a roof that is higher over the floor.
constexpr float HIGHEST_DRIP = 9.0F;

/// A slow loop about a point, different for each.
Vec3 wandering(int number, float seconds) {
    return glm::sin(scatter(number, 6) * 9.0F + (scatter(number, 7) * 0.4F + 0.8F) * seconds);
}

void add_speck(Stage& stage, Vec3 at, float radius, Colour light) {
    const float drawn = std::max(radius, FINEST_SPECK * glm::distance(at, stage.view.eye));
    stage.sprites.streak(at, at, drawn, light * radius / drawn);
}

/// It is seen by the lamps that it drifts near.
void add_dust(Stage& stage) {
    constexpr int MOTES = 260;
    constexpr Vec3 BOX{11.0F, 5.0F, 11.0F};
    const float time = stage.scene.seconds();
    for (int mote = 0; mote < MOTES; ++mote) {
        const Vec3 drift = scatter(mote, 2) * 0.06F * time + wandering(mote, time * 0.5F) * 0.1F;
        const auto [at, fade] = speck_of(stage, mote, BOX, drift);
        if (fade > 0.0F && stage.sight.sees(Bounds::around(at, 0.0F)) &&
            is_open(stage.level.layout, at)) {
            const Probe probe = stage.light_at(at);
            const Colour lamps = std::accumulate(probe.faces.begin(), probe.faces.end(), Colour{});
            const float glint = 0.7F + 0.3F * wandering(mote, time * 2).x;
            add_speck(stage, at, 0.012F,
                      glm::min(probe.bounce + lamps * 1.4F, 3.0F) * fade * glint);
        }
    }
}

void add_embers(Stage& stage) {
    constexpr int SPARKS = 240;
    constexpr Vec3 BOX{16.0F, 7.0F, 16.0F};
    const float time = stage.scene.seconds();
    for (int ember = 0; ember < SPARKS; ++ember) {
        const Vec3 rise = Vec3{0.12F, 0.55F, 0.05F} + scatter(ember, 2) * 0.22F;
        const auto [at, fade] =
            speck_of(stage, ember, BOX, rise * time + wandering(ember, time * 1.6F) * 0.14F);
        const float heat = saturate(0.55F + 0.7F * wandering(ember, time * 2.3F).y);
        if (fade > 0.0F && is_open(stage.level.layout, at)) {
            add_speck(stage, at, 0.018F, paled(EMBER_LIGHT, 0.06F * heat) * 9.0F * heat * fade);
        }
    }
}

/// Each falls from its own spot of the roof, again and again.
void add_drips(Stage& stage) {
    constexpr int DRIPS = 70;
    constexpr Vec3 BOX{18.0F, 0.1F, 18.0F};
    for (int drip = 0; drip < DRIPS; ++drip) {
        const Vec3 place = at_height(flat(speck_of(stage, drip, BOX, {}).at), stage.view.eye.y);
        const Span* span = nearest_span(stage.level.layout, place).span;
        if (span == nullptr || span->ceiling - span->floor[0] > HIGHEST_DRIP) {
            continue;
        }
        const Vec3 foot = surface_under(stage, *span, place);
        const float height = std::max(span->ceiling - foot.y, 0.0F);
        const float falls_for = std::sqrt(2 * height / DRIP_GRAVITY);
        const float age =
            std::fmod(stage.scene.seconds() + 9 * chance(drip, 3), 2.0F + 2 * chance(drip, 4));
        const Colour light = light_upon(stage, raised(foot, 1.0F), UP) + Colour{0.1F, 0.14F, 0.18F};
        if (age < falls_for) {
            const Vec3 at = raised(foot, height - DRIP_GRAVITY * age * age / 2);
            stage.sprites.streak(at, raised(at, 0.02F + 0.25F * age), 0.014F, light * 0.8F, 0.4F);
        } else if (age < falls_for + DRIP_SPLASH_SECONDS) {
            add_splash(stage, foot, (age - falls_for) / DRIP_SPLASH_SECONDS, light);
        }
    }
}

/// They keep low over open ground on dry nights, and each winks in its own time.
void add_fireflies(Stage& stage) {
    constexpr int FIREFLIES = 150;
    constexpr Vec3 BOX{30.0F, 0.1F, 30.0F};
    const Layout& layout = stage.level.layout;
    const float time = stage.scene.seconds();
    const float out =
        stage.daylight.lamps * (1.0F - weather_at(stage.level.atmosphere, stage.world.now).cloud);
    for (int fly = 0; out > 0.0F && fly < FIREFLIES; ++fly) {
        const Vec3 roaming = wandering(fly, time * 0.6F);
        const Vec2 place = flat(speck_of(stage, fly, BOX, roaming).at);
        const std::span<const Span> spans = layout.spans_in(layout.cell_at(place));
        const float wink = saturate(0.3F + 1.4F * wandering(fly, time * 1.9F).z);
        if (spans.empty() || !spans.back().under_sky() || wink <= 0.0F) {
            continue;
        }
        const Vec3 at = raised(surface_under(stage, spans.back(), at_height(place, 0.0F)),
                               0.6F + chance(fly, 3) + 0.35F * roaming.y);
        const float fade = saturate(2.0F - 4.0F * glm::distance(at, stage.view.eye) / BOX.x);
        const Colour light = FIREFLY_LIGHT * out * wink * fade;
        add_speck(stage, at, 0.025F, light * 7.0F);
        stage.sprites.glow(at, 0.16F, light * 0.3F);
    }
}

} // namespace

void stage_air(Stage& stage) {
    switch (stage.level.atmosphere.motes) {
    case Motes::None:
        break;
    case Motes::Dust:
        add_dust(stage);
        break;
    case Motes::Embers:
        add_embers(stage);
        break;
    case Motes::Drips:
        add_drips(stage);
        break;
    case Motes::Fireflies:
        add_fireflies(stage);
        break;
    }
    add_rain(stage);
}

} // namespace blobber::render
