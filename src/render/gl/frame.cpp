// The names here are those in assets/shaders.
#include "render/gl/frame.h"

#include "content/weather.h"
#include "render/light/shadow_boxes.h"
#include "render/numbers.h"

#include <glm/matrix.hpp>

namespace blobber::render {
namespace {

/// For each Quality: the metres from which things are drawn coarse and remote, and the most moving
/// lights.
constexpr std::array COARSE_FROM{4.0F, 6.5F, 28.0F};
constexpr std::array REMOTE_FROM{8.0F, 13.0F, 60.0F};
constexpr std::array<std::size_t, 3> MOST_LIGHTS{4, 4, 8};
/// For each Detail: what is simpler already turns remote so many times as far off.
constexpr std::array REMOTE_LATER{1.0F, 4.0F, 18.0F};
constexpr float FLICKER = 0.17F;

/// Answers how many.
int set_moving_lights(const Program& program, const Stage& stage, std::size_t most) {
    std::vector<Light> lights = stage.lights;
    std::ranges::stable_sort(lights, std::greater{}, [&](const Light& light) {
        return brightness(light.colour) / (2.0F + glm::distance(light.at, stage.view.eye));
    });
    std::array<glm::vec4, MOST_LIGHTS.back()> places{};
    std::array<Vec3, MOST_LIGHTS.back()> colours{};
    const std::size_t count = std::min(lights.size(), most);
    for (std::size_t index = 0; index < count; ++index) {
        places[index] = {lights[index].at, std::max(lights[index].range, 0.01F)};
        colours[index] = lights[index].colour;
    }
    program.set("light_count", static_cast<int>(count));
    program.set("light_places", places);
    program.set("light_colours", colours);
    program.set("lantern", stage.scene.lantern());
    return static_cast<int>(count);
}

void set_view(const Program& program, const View& view) {
    const glm::mat4 projection = view.projection();
    program.set("to_clip", view.matrix());
    program.set("from_view", glm::inverse(view.to_eye()));
    program.set("lens", 1.0F / Vec2{projection[0][0], projection[1][1]});
    program.set("depth_range", Vec2{View::NEAREST, View::FARTHEST});
    program.set("eye", view.eye);
}

void set_air(const Program& program, const Stage& stage) {
    const Atmosphere& air = stage.level.atmosphere;
    const Weather weather = weather_at(air, stage.world.now);
    const float time = stage.scene.seconds();
    const auto waver = [&](float strand) {
        return noise({time * 8.0F, strand, 0.0F}) + noise({time * 2.3F, strand, 9.0F}) - 1.0F;
    };
    program.set("flicker", Vec2{waver(0.0F), waver(5.0F)} * (stage.view.flicker ? FLICKER : 0.0F));
    program.set("ambient", air.ambient);
    program.set("fog_colour", air.fog);
    program.set("fog_distance", air.fog_distance);
    program.set("wind", weather.wind);
    program.set("rain", weather.rain);
    program.set("mist", Vec2{air.mist, weather.mist});
    program.set("chill", stage.scene.chill());
}

void set_daylight(const Program& program, const Daylight& daylight) {
    program.set("sky_colour", daylight.sky);
    program.set("outdoor_ambient", daylight.ambient);
    program.set("outdoor_fog", daylight.fog);
    program.set("zenith", daylight.zenith);
    program.set("shine_colour", daylight.shine.colour);
    program.set("to_shine", on_path(daylight.shine.angle));
    program.set("shine_on_path", on_circle(daylight.shine.angle));
    program.set("shine_station", daylight.shine.station());
    program.set("lamps_lit", daylight.lamps);
    program.set("to_sun", on_path(daylight.sun_angle));
    program.set("sun_glow", daylight.glow);
}

void set_ground(const Program& program, const GroundTextures& ground) {
    const Layout& layout = ground.level->layout;
    program.set("map_scale", 1.0F / layout.corner(layout.size));
    program.set("ground_kinds", ground.map.kinds);
}

void set_shadows(const Program& program, const CastShadows& shadows) {
    program.set("cascade_count", static_cast<int>(shadows.to_cascade.size()));
    program.set("figure_count", static_cast<int>(shadows.to_figure.size()));
    if (!shadows.to_cascade.empty()) {
        const Vec3 radii{CASCADE_RADII[0], CASCADE_RADII[1], CASCADE_RADII[2]};
        program.set("to_cascade", shadows.to_cascade);
        program.set("cascade_texels", radii * 2.0F / float{CASCADE_TEXELS});
    }
    if (!shadows.to_figure.empty()) {
        program.set("to_figure", shadows.to_figure);
        program.set("figure_lights", shadows.figure_lights);
    }
}

/// Only a fine model has faces that are seen from behind.
Fineness culled(Fineness fineness) {
    fineness == Fineness::Fine ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
    return fineness;
}

} // namespace

float MovingTime::follow(const Scene& scene) {
    const float passed = scene.seconds() - std::exchange(last_, scene.seconds());
    stood_ = passed < 0.0F ? 0.0F : stood_ + passed * scene.chill();
    return last_ - stood_;
}

Fineness Frame::fineness_at(float distance, Detail detail) const {
    const auto preset = static_cast<std::size_t>(quality);
    if (distance > REMOTE_FROM.at(preset) * REMOTE_LATER.at(static_cast<std::size_t>(detail))) {
        return Fineness::Remote;
    }
    return distance > COARSE_FROM.at(preset) || detail != Detail::Full ? Fineness::Coarse
                                                                       : Fineness::Fine;
}

Fineness Frame::fineness_of(const Puppet& puppet) const {
    const Fineness due = fineness_at(puppet.remoteness);
    if (!puppet.in_a_crowd) {
        return due;
    }
    return due == Fineness::Fine ? Fineness::Coarse : Fineness::Remote;
}

void Frame::draw(const Puppet& puppet) const {
    troupe.draw(puppet, culled(fineness_of(puppet)), tally);
}

void Frame::draw(const PosedFitting& fitting) const {
    // A door must fit its frame, so it keeps its shape for longer.
    constexpr float NEARER = 0.6F;
    troupe.draw(fitting, scenery, culled(fineness_at(fitting.distance * NEARER)), tally);
}

void Frame::draw_props(const Scenery::SeenChunk& seen) const {
    const MeshBuffers& props = seen.chunk->props;
    const Fineness due = fineness_at(seen.distance, seen.chunk->detail);
    props.draw(culled(props.has_far_models() ? due : Fineness::Fine), tally);
}

float Frame::eye_outdoors() const {
    return stage.probes.air_at(stage.view.eye).outdoors();
}

void Frame::ready(const Program& program) const {
    program.use();
    program.set("seconds", seconds);
    program.set("eye_outdoors", eye_outdoors());
    set_view(program, stage.view);
    set_air(program, stage);
    set_daylight(program, stage.daylight);
    tally.lights =
        set_moving_lights(program, stage, MOST_LIGHTS.at(static_cast<std::size_t>(quality)));
    set_ground(program, ground);
    program.set("loose_layers", textures.loose());
    set_shadows(program, shadows);
}

void Frame::ready_sky(const Program& program) const {
    const Daylight& daylight = stage.daylight;
    ready(program);
    program.set("overcast", weather_at(stage.level.atmosphere, stage.world.now).cloud);
    program.set("blush", daylight.blush);
    program.set("sun_colour", daylight.sun);
    program.set("to_moon", on_path(daylight.moon_angle));
    program.set("pole", glm::cross(PATH_EAST, PATH_SUMMIT));
    program.set("moon_fullness", daylight.moon_fullness());
    program.set("starlight", daylight.stars);
    program.set("drift", daylight.drift);
}

} // namespace blobber::render
