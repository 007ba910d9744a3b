// Solid things from the nearest, the sky behind them, what is seen through, then the tone curve.
#include "render/gl/painter.h"

#include "content/weather.h"
#include "render/numbers.h"

#include <glm/matrix.hpp>

#include <ranges>

namespace blobber::render {
namespace {

/// As in mesh.vert.
constexpr std::size_t MOST_LIGHTS = 4;
/// Metres from which things are drawn coarse, for each Quality.
constexpr std::array COARSE_FROM{5.5F, 14.0F, 28.0F};
constexpr float FLICKER = 0.17F;

void set_moving_lights(const Program& program, const Stage& stage) {
    std::vector<Light> lights = stage.lights;
    std::ranges::stable_sort(lights, std::greater{}, [&](const Light& light) {
        return brightness(light.colour) / (2.0F + glm::distance(light.at, stage.view.eye));
    });
    std::array<glm::vec4, MOST_LIGHTS> places{};
    std::array<Vec3, MOST_LIGHTS> colours{};
    const std::size_t count = std::min(lights.size(), MOST_LIGHTS);
    for (std::size_t index = 0; index < count; ++index) {
        places[index] = {lights[index].at, lights[index].range};
        colours[index] = lights[index].colour;
    }
    program.set("light_count", static_cast<int>(count));
    program.set("light_places", places);
    program.set("light_colours", colours);
}

/// How far the eye is out of doors, from 0 to 1.
float eye_outdoors(const Stage& stage) {
    return stage.probes.air_at(stage.view.eye).outdoors();
}

void set_daylight(const Program& program, const Stage& stage) {
    const Daylight& daylight = stage.daylight;
    program.set("sky_colour", daylight.sky);
    program.set("outdoor_ambient", daylight.ambient);
    program.set("outdoor_fog", daylight.fog);
    program.set("eye_outdoors", eye_outdoors(stage));
    program.set("shine_colour", daylight.shine.colour);
    program.set("to_shine", on_path(daylight.shine.angle));
    program.set("shine_on_path", on_circle(daylight.shine.angle));
    program.set("shine_station", daylight.shine.station());
    program.set("lamps_lit", daylight.lamps);
    program.set("to_sun", on_path(daylight.sun_angle));
    program.set("sun_glow", daylight.glow);
}

void set_heavens(const Program& program, const Stage& stage) {
    const Daylight& daylight = stage.daylight;
    program.set("from_clip", glm::inverse(stage.view.matrix()));
    program.set("zenith", daylight.zenith);
    program.set("blush", daylight.blush);
    program.set("sun_colour", daylight.sun);
    program.set("to_moon", on_path(daylight.moon_angle));
    program.set("pole", glm::cross(PATH_EAST, PATH_SUMMIT));
    program.set("moon_fullness", daylight.moon_fullness());
    program.set("starlight", daylight.stars);
    program.set("drift", daylight.drift);
}

} // namespace

Painter::Painter(const Art& art) : textures_{art.textures} {}

Result<> Painter::load_shaders(const std::filesystem::path& folder) {
    const std::filesystem::path vertex = folder / "mesh.vert";
    const std::filesystem::path fragment = folder / "mesh.frag";
    for (const Result<>& built : {
             smooth_.build(vertex, fragment),
             in_relief_.build(vertex, fragment, {"RELIEF"}),
             fitting_.build(vertex, fragment, {"SKINNED", "RELIEF"}),
             liquid_.build(vertex, fragment, {"LIQUID"}),
             puppet_.build(vertex, fragment, {"SKINNED", "PUPPET"}),
             sky_.build(folder / "screen.vert", folder / "sky.frag"),
             sprite_.build(folder / "sprite.vert", folder / "sprite.frag"),
             tone_.build(folder / "screen.vert", folder / "tone.frag"),
         }) {
        if (!built) {
            return built;
        }
    }
    return {};
}

void Painter::set_quality(Quality quality) {
    quality_ = quality;
    textures_.set_quality(quality);
}

const Program& Painter::ready(const Program& program, const Stage& stage) {
    const Atmosphere& air = stage.level.atmosphere;
    const float time = stage.scene.seconds();
    const auto waver = [&](float strand) {
        return noise({time * 8.0F, strand, 0.0F}) + noise({time * 2.3F, strand, 9.0F}) - 1.0F;
    };
    program.use();
    program.set("to_clip", stage.view.matrix());
    program.set("eye", stage.view.eye);
    program.set("seconds", time);
    program.set("wind", weather_at(air, stage.world.now).wind);
    program.set("flicker", Vec2{waver(0.0F), waver(5.0F)} * (stage.view.flicker ? FLICKER : 0.0F));
    program.set("ambient", air.ambient);
    program.set("fog_colour", air.fog);
    program.set("fog_distance", air.fog_distance);
    program.set("lantern", stage.scene.lantern());
    program.set("colours", TextureArrays::COLOUR_UNIT);
    program.set("reliefs", TextureArrays::RELIEF_UNIT);
    set_daylight(program, stage);
    set_moving_lights(program, stage);
    return program;
}

bool Painter::is_far(float distance) const {
    return distance > COARSE_FROM.at(static_cast<std::size_t>(quality_));
}

void Painter::paint_puppet(const Puppet& puppet) const {
    skin_buffer_.fill(puppet.skin);
    puppet_.set("probe_faces", puppet.light.faces);
    puppet_.set("probe_bounce", puppet.light.bounce);
    puppet_.set("probe_sky", puppet.light.sky);
    puppet_.set("probe_outdoors", puppet.light.outdoors);
    puppet_.set("tint", puppet.tint);
    puppet_.set("flash", puppet.flash);
    puppet_.set("wash", puppet.wash);
    puppet_.set("spectre", puppet.spectre ? SPECTRAL : Colour{});
    puppet_.set("presence", puppet.presence);
    models_.at(puppet.model).draw(is_far(puppet.remoteness));
}

void Painter::paint_puppets(const Stage& stage) const {
    ready(puppet_, stage);
    for (const Puppet& puppet : stage.puppets) {
        if (!puppet.spectre) {
            paint_puppet(puppet);
        }
    }
}

/// Each is drawn twice, first into depth alone, so that only its near side is seen.
void Painter::paint_spectres(const Stage& stage) const {
    ready(puppet_, stage);
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (const Puppet& puppet : stage.puppets | std::views::reverse) {
        if (puppet.spectre) {
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            paint_puppet(puppet);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            glBlendColor(0.0F, 0.0F, 0.0F, *puppet.spectre);
            paint_puppet(puppet);
        }
    }
    glDisable(GL_BLEND);
}

void Painter::paint_scenery(const Stage& stage, const Scenery& scenery,
                            std::span<const Scenery::SeenChunk> chunks) const {
    ready(fitting_, stage);
    for (const PosedFitting& fitting : stage.fittings) {
        skin_buffer_.fill(fitting.skin);
        scenery.buffers_of_fitting(fitting.index).draw(is_far(fitting.distance / 2));
    }

    ready(quality_ == Quality::Low ? smooth_ : in_relief_, stage);
    glEnable(GL_CULL_FACE);
    for (const auto& [chunk, distance] : chunks) {
        chunk->masonry.draw(is_far(distance));
    }
    glDisable(GL_CULL_FACE);
    for (const auto& [chunk, distance] : chunks) {
        chunk->props.draw(is_far(distance));
    }
    if (stage.sight.sees_sky()) {
        set_heavens(ready(sky_, stage), stage);
        canvas_->cover();
    }
}

void Painter::paint_translucent(const Stage& stage,
                                std::span<const Scenery::SeenChunk> chunks) const {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    ready(liquid_, stage);
    for (const Scenery::SeenChunk& seen : chunks) {
        seen.chunk->liquid.draw(false);
    }
    ready(sprite_, stage);
    sprite_buffers_.draw(stage.sprites);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

void Painter::paint(const Stage& stage, const Scenery& scenery,
                    std::span<const Scenery::SeenChunk> chunks) {
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    if (!canvas_ || !canvas_->suits(stage.view.size, quality_, stage.view.render_scale)) {
        canvas_.emplace(stage.view.size, quality_, stage.view.render_scale);
    }
    for (const Puppet& puppet : stage.puppets) {
        models_.try_emplace(puppet.model, puppet.model->mesh);
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    canvas_->begin(stage.level.atmosphere.fog);
    textures_.bind();

    paint_puppets(stage);
    paint_scenery(stage, scenery, chunks);
    paint_translucent(stage, chunks);
    paint_spectres(stage);

    glDisable(GL_DEPTH_TEST);
    tone_.use();
    tone_.set("exposure", stage.view.brightness * stage.scene.waking());
    tone_.set("gloom", stage.daylight.gloom * eye_outdoors(stage));
    tone_.set("chill", stage.scene.chill());
    canvas_->show(screen);
    glBindVertexArray(0);
}

} // namespace blobber::render
