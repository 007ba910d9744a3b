// Rain under open sky, and its splashes.
#include "content/weather.h"
#include "render/open_space.h"
#include "render/stage/air.h"

namespace blobber::render {
namespace {

/// In metres a second.
constexpr Vec3 RAINFALL{1.5F, -9.0F, 0.6F};
/// A drop is drawn as long as it falls in this time, and as wide as this angle, in radians.
constexpr float DROP_BLUR = 0.045F;
constexpr float DROP_ANGLE = 0.0022F;
constexpr float DROP_COVER = 0.42F;
constexpr float SPLASHES_A_SECOND = 3.2F;
constexpr int SPLASHES = 220;
constexpr Vec3 SPLASH_BOX{18.0F, 1.0F, 18.0F};

struct Shower {
    int drops{};
    Vec3 box{};
};
/// A few drops pass close by, and many more make a veil beyond.
constexpr std::array SHOWERS{Shower{1000, {7.0F, 6.0F, 7.0F}}, Shower{2600, {24.0F, 14.0F, 24.0F}}};

bool is_ahead(const Stage& stage, Vec3 ahead, Vec3 point) {
    return glm::dot(direction_of(point - stage.view.eye), ahead) > 0.3F;
}

void add_shower(Stage& stage, const Shower& shower, float rain, Colour light) {
    const Vec3 ahead = stage.view.aim.direction();
    for (int drop = 0; share(drop, shower.drops) < rain; ++drop) {
        const Vec3 fall = RAINFALL * (0.85F + 0.3F * chance(drop, 3));
        const auto [at, fade] = speck_of(stage, drop, shower.box, fall * stage.scene.seconds());
        if (fade <= 0.0F || !is_ahead(stage, ahead, at)) {
            continue;
        }
        if (const NearSpan air = nearest_span(stage.level.layout, at);
            air.gap <= 0.0F && air.span->under_sky()) {
            const float distance = glm::distance(at, stage.view.eye);
            const float cover = DROP_COVER * fade * saturate(distance - 0.5F);
            stage.sprites.streak(at, at - fall * DROP_BLUR * (1.0F + 0.1F * distance),
                                 0.002F + DROP_ANGLE * distance, light * cover, cover);
        }
    }
}

void add_splashes(Stage& stage, float rain, Colour light) {
    const Layout& layout = stage.level.layout;
    const Vec3 ahead = stage.view.aim.direction();
    for (int splash = 0; share(splash, SPLASHES) < rain; ++splash) {
        const float cycles = stage.scene.seconds() * SPLASHES_A_SECOND + chance(splash, 4);
        const Vec3 hop = scatter(splash, 5 + static_cast<int>(cycles)) * SPLASH_BOX;
        const Vec3 place = speck_of(stage, splash, SPLASH_BOX, hop).at;
        const std::span<const Span> spans = layout.spans_in(layout.cell_at(flat(place)));
        if (!spans.empty() && spans.back().under_sky() && is_ahead(stage, ahead, place)) {
            add_splash(stage, surface_under(stage, spans.back(), place), glm::fract(cycles), light);
        }
    }
}

} // namespace

Vec3 surface_under(const Stage& stage, const Span& span, Vec3 point) {
    const Tile& tile = stage.level.tile_of(span);
    const float floor = stage.level.layout.floor_at(span, flat(point));
    const float bed = tile.on_terrain ? floor : std::min(tile.floor, tile.floor + tile.rise);
    return at_height(flat(point),
                     tile.liquid.empty() ? floor : std::max(floor, bed + tile.liquid_depth));
}

void add_splash(Stage& stage, Vec3 at, float age, Colour light) {
    const float radius = 0.04F + 0.12F * age;
    const float left = 1.0F - age;
    stage.sprites.stain(raised(at, 0.03F), {radius, 0, 0}, {0, 0, radius}, light * 0.9F * left,
                        0.0F, Figure::Hole);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 bead =
            at + Vec3{side * 0.07F * age, 0.4F * age * left + 0.03F, side * 0.05F * age};
        stage.sprites.cloud(bead, 0.014F, light, 0.6F * left);
    }
}

void add_rain(Stage& stage) {
    const float rain = weather_at(stage.level.atmosphere, stage.world.now).rain;
    if (rain <= 0.0F || !stage.sight.sees_sky()) {
        return;
    }
    const Colour light = Colour{0.04F, 0.05F, 0.06F} + stage.daylight.sky * 0.55F +
                         stage.daylight.ambient * 0.5F +
                         stage.light_at(stage.view.eye).bounce * 0.6F;
    add_splashes(stage, rain, light);
    for (const Shower& shower : SHOWERS) {
        add_shower(stage, shower, rain, light);
    }
}

} // namespace blobber::render
