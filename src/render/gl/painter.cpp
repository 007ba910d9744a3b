// Shadows, solid things from the nearest, the sky, what is seen through, then the tone curve.
#include "render/gl/painter.h"

#include "content/weather.h"

#include <ranges>

namespace blobber::render {
namespace {

void paint_puppet(const Frame& frame, const Puppet& puppet) {
    const Program& program = frame.brushes().puppet;
    program.set("probe_faces", puppet.light.faces);
    program.set("probe_bounce", puppet.light.bounce);
    program.set("probe_sky", puppet.light.sky);
    program.set("probe_outdoors", puppet.light.outdoors);
    program.set("tint", puppet.tint);
    program.set("flash", puppet.flash);
    program.set("wash", puppet.wash);
    program.set("spectre", puppet.spectre ? SPECTRAL : Colour{});
    program.set("presence", puppet.presence);
    frame.draw(puppet);
}

void paint_puppets(const Frame& frame) {
    frame.ready(frame.brushes().puppet);
    for (const Puppet& puppet : frame.stage.puppets) {
        if (!puppet.spectre) {
            paint_puppet(frame, puppet);
        }
    }
}

/// Each is drawn twice, first into depth alone, so that only its near side is seen.
void paint_spectres(const Frame& frame) {
    frame.ready(frame.brushes().puppet);
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (const Puppet& puppet : frame.stage.puppets | std::views::reverse) {
        if (puppet.spectre) {
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            paint_puppet(frame, puppet);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            glBlendColor(0.0F, 0.0F, 0.0F, *puppet.spectre);
            paint_puppet(frame, puppet);
        }
    }
    glDisable(GL_BLEND);
}

void paint_scenery(const Frame& frame) {
    const Brushes& brushes = frame.brushes();
    const bool sees_sky = frame.stage.sight.sees_sky();
    frame.ready(brushes.fitting);
    for (const PosedFitting& fitting : frame.stage.fittings) {
        frame.draw(fitting);
    }
    frame.ready(sees_sky && frame.ground.map.has_edges() ? brushes.ground : brushes.scenery);
    glEnable(GL_CULL_FACE);
    for (const auto& [chunk, distance] : frame.chunks) {
        chunk->masonry.draw(frame.is_far(distance));
    }
    glDisable(GL_CULL_FACE);
    frame.ready(brushes.scenery);
    for (const auto& [chunk, distance] : frame.chunks) {
        chunk->props.draw(frame.is_far(distance));
    }
    if (sees_sky) {
        frame.ready_sky();
        frame.cover.draw();
    }
}

} // namespace

void Painter::set_quality(Quality quality) {
    quality_ = quality;
    textures_.set_quality(quality);
}

void Painter::equip(const Stage& stage) {
    const View& view = stage.view;
    if (!canvas_ || !canvas_->suits(view.size, quality_, view.render_scale)) {
        finery_.reset();
        canvas_.emplace(view.size, quality_, view.render_scale);
        if (quality_ == Quality::High) {
            finery_.emplace(*canvas_);
        }
    }
    if (!finery_) {
        shadow_maps_.reset();
    } else if (!shadow_maps_) {
        shadow_maps_.emplace();
    }
    textures_.bind();
}

void Painter::paint_translucent(const Frame& frame) const {
    const auto draw_sprites = [&] {
        frame.ready(shaders_.sprite);
        sprite_buffers_.draw(frame.stage.sprites);
    };
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const auto is_wet = [](const Scenery::SeenChunk& seen) { return !seen.chunk->liquid.empty(); };
    if (std::ranges::any_of(frame.chunks, is_wet)) {
        if (finery_) {
            finery_->prepare_mirror(draw_sprites);
        }
        const bool rains = weather_at(frame.stage.level.atmosphere, frame.stage.world.now).rain > 0;
        frame.ready(rains ? frame.brushes().water_in_rain : frame.brushes().water);
        for (const auto& [chunk, distance] : frame.chunks | std::views::reverse) {
            chunk->liquid.draw(frame.is_far(distance));
        }
    }
    draw_sprites();
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

void Painter::paint_screen(const Frame& frame, GLuint screen) const {
    const Stage& stage = frame.stage;
    glDisable(GL_DEPTH_TEST);
    canvas_->resolve();
    if (finery_) {
        finery_->bloom(frame);
    }
    const Program& tone = frame.brushes().tone;
    tone.use();
    tone.set("exposure", stage.view.brightness * stage.scene.waking());
    tone.set("gloom", stage.daylight.gloom * frame.eye_outdoors());
    tone.set("chill", stage.scene.chill());
    canvas_->show(screen, cover_);
}

void Painter::paint(const Stage& stage, Scenery& scenery,
                    std::span<const Scenery::SeenChunk> chunks) {
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    equip(stage);
    scenery.ground().bind();
    Frame frame{stage,    scenery,  chunks,
                quality_, shaders_, scenery.ground(),
                cover_,   troupe_,  time_.follow(stage.scene)};
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    if (shadow_maps_) {
        frame.shadows = shadow_maps_->cast(frame);
    }
    canvas_->begin(stage.level.atmosphere.fog);
    paint_puppets(frame);
    paint_scenery(frame);
    if (finery_) {
        finery_->shade_nooks(frame);
    }
    paint_translucent(frame);
    paint_spectres(frame);
    paint_screen(frame, screen);
    glBindVertexArray(0);
}

} // namespace blobber::render
