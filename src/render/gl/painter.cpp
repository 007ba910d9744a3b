// Shadows, solid things from the nearest, the sky, what is seen through, then the tone curve.
#include "render/gl/painter.h"

#include "content/weather.h"
#include "render/gl/solids.h"

#include <ranges>

namespace blobber::render {

Result<> Painter::stock() {
    if (!shaders_ || shaders_->quality != quality_) {
        if (Result<> built = shaders_.emplace(quality_).build(shader_folder_); !built) {
            shaders_.reset();
            return built;
        }
    }
    return textures_.follow(quality_);
}

void Painter::equip(const Stage& stage) {
    const View& view = stage.view;
    if (!canvas_ || !canvas_->suits(view.size, quality_, view.render_scale)) {
        finery_.reset();
        canvas_.emplace(view.size, quality_, view.render_scale);
        backdrop_.emplace(canvas_->light().size(), quality_);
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
        frame.ready(frame.shaders.sprite);
        frame.ready(frame.shaders.blob);
        sprite_buffers_.draw(frame.stage.sprites, frame.shaders.sprite, frame.shaders.blob,
                             frame.tally);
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
        frame.ready(rains ? frame.shaders.water_in_rain : frame.shaders.water);
        for (const Scenery::SeenChunk& seen : frame.chunks | std::views::reverse) {
            frame.draw(seen.chunk->liquid, seen);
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
    const float gloom = stage.daylight.gloom * frame.eye_outdoors();
    const bool moody = gloom > 0.0F || stage.scene.chill() > 0.0F;
    const Program& tone = moody ? frame.shaders.moody_tone : frame.shaders.tone;
    tone.use();
    tone.set("exposure", stage.view.brightness * stage.scene.waking());
    tone.set("gloom", gloom);
    tone.set("chill", stage.scene.chill());
    canvas_->show(screen, cover_, frame.shaders.copier);
}

Result<> Painter::paint(const Stage& stage, Scenery& scenery,
                        std::span<const Scenery::SeenChunk> chunks) {
    if (Result<> stocked = stock(); !stocked) {
        return stocked;
    }
    tally_ = {.puppets = static_cast<int>(stage.puppets.size())};
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    equip(stage);
    scenery.ground().bind();
    Frame frame{stage,
                scenery,
                chunks,
                quality_,
                shaders_.value(),
                textures_,
                scenery.ground(),
                cover_,
                troupe_,
                tally_,
                time_.follow(stage.scene)};
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    if (shadow_maps_) {
        frame.shadows = shadow_maps_->cast(frame);
    }
    const bool sees_sky = stage.sight.sees_sky();
    if (sees_sky) {
        backdrop_->prepare(frame);
    }
    canvas_->begin(stage.level.atmosphere.fog);
    paint_solids(frame);
    if (sees_sky) {
        backdrop_->paint(frame);
    }
    if (finery_) {
        finery_->shade_nooks(frame);
    }
    paint_translucent(frame);
    paint_spectres(frame);
    paint_screen(frame, screen);
    glBindVertexArray(0);
    return {};
}

} // namespace blobber::render
