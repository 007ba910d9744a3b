// Both sides of all scenery cast, since rock has no back and a roof may have no top.
#include "render/gl/shadow_maps.h"

#include "render/light/shadow_boxes.h"
#include "render/numbers.h"

namespace blobber::render {
namespace {

/// As in shadows.glsl.
constexpr std::size_t MOST_FIGURES = 8;
constexpr int FIGURE_TEXELS = 256;
/// In metres: a creature's shadow fades out between these distances from the eye.
constexpr Vec2 FIGURES_FADE{12.0F, 18.0F};
/// Room for a limb or a weapon that is flung out.
constexpr float FIGURE_MARGIN = 1.15F;
constexpr float FAINTEST_SHADOW = 0.01F;
/// In texels of slope, and in steps of depth.
constexpr Vec2 DEPTH_BIAS{1.5F, 4.0F};
/// In metres. What the party holds is drawn this near to the eye, with no body to cast beside it.
constexpr float HELD_WITHIN = 0.7F;
/// The sun is put this far off, to choose what it sees.
constexpr float SUN_DISTANCE = 5000.0F;

void make_maps(const Texture& maps, int texels, std::size_t count) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, DEPTH_FORMAT, texels, texels, static_cast<GLsizei>(count),
                 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    filter_plainly(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
}

/// All that the sun sees about the eye, in view or not.
std::vector<Scenery::SeenChunk> casters(const Frame& frame, Vec3 to_shine) {
    const Vec3 eye = frame.stage.view.eye;
    const View from_sun{.eye = eye + to_shine * SUN_DISTANCE, .aim = Aim::along(-to_shine)};
    return frame.scenery.look(Sight{frame.stage.level.layout, from_sun, 2 * SUN_DISTANCE}, eye);
}

bool casts(const Puppet& puppet, const View& view) {
    return !puppet.spectre && !puppet.skin.empty() &&
           glm::distance(carry(puppet.skin.front(), {}), view.eye) > HELD_WITHIN;
}

} // namespace

ShadowMaps::ShadowMaps() {
    make_maps(sun_, CASCADE_TEXELS, CASCADE_RADII.size());
    make_maps(figures_, FIGURE_TEXELS, MOST_FIGURES);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowMaps::begin(const Texture& maps, std::size_t map, int texels) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps.name(), 0,
                              static_cast<GLint>(map));
    glViewport(0, 0, texels, texels);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void ShadowMaps::cast_sun(const Frame& frame, CastShadows& shadows) const {
    const Stage& stage = frame.stage;
    const Vec3 to_shine = on_path(stage.daylight.shine.angle);
    const std::vector<Scenery::SeenChunk> chunks = casters(frame, to_shine);
    const Program& still = frame.shaders.caster;
    const Program& skinned = frame.shaders.skinned_caster;
    for (const float radius : CASCADE_RADII) {
        const ShadowBox box = cascade_for(stage.view, to_shine, radius);
        begin(sun_, shadows.to_cascade.size(), CASCADE_TEXELS);
        shadows.to_cascade.push_back(box.to_map());
        frame.ready(still);
        still.set("to_clip", box.to_clip);
        glDisable(GL_CULL_FACE);
        for (const Scenery::SeenChunk& seen : chunks) {
            if (box.shaded_by(seen.chunk->bounds)) {
                frame.draw(seen.chunk->masonry, seen);
                frame.draw(seen.chunk->props, seen);
            }
        }
        skinned.use();
        skinned.set("to_clip", box.to_clip);
        for (const PosedFitting& fitting : stage.fittings) {
            frame.draw(fitting);
        }
        for (const Puppet& puppet : stage.puppets) {
            if (casts(puppet, stage.view)) {
                frame.draw(puppet);
            }
        }
    }
}

void ShadowMaps::cast_figures(const Frame& frame, CastShadows& shadows) const {
    const Program& program = frame.shaders.skinned_caster;
    program.use();
    for (const Puppet& puppet : frame.stage.puppets) {
        if (!casts(puppet, frame.stage.view) || shadows.to_figure.size() == MOST_FIGURES) {
            continue;
        }
        const Bounds& bounds = puppet.model->bounds;
        const Vec3 middle = carry(puppet.skin.front(), (bounds.low + bounds.high) / 2.0F);
        const float radius = glm::distance(middle, carry(puppet.skin.front(), bounds.high));
        const FigureShadow shadow = figure_shadow(puppet.light, middle, radius * FIGURE_MARGIN);
        const float far = glm::distance(middle, frame.stage.view.eye);
        const float darkness = shadow.darkness * puppet.presence *
                               (1.0F - glm::smoothstep(FIGURES_FADE.x, FIGURES_FADE.y, far));
        if (darkness > FAINTEST_SHADOW && radius > 0.0F) {
            begin(figures_, shadows.to_figure.size(), FIGURE_TEXELS);
            shadows.to_figure.push_back(shadow.box.to_map());
            shadows.figure_lights.emplace_back(shadow.to_light, darkness);
            program.set("to_clip", shadow.box.to_clip);
            frame.draw(puppet);
        }
    }
}

CastShadows ShadowMaps::cast(const Frame& frame) const {
    CastShadows shadows;
    // What lies between the light and a box is flattened on to the box's lid.
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(DEPTH_BIAS.x, DEPTH_BIAS.y);
    if (frame.stage.sight.sees_sky() && brightness(frame.stage.daylight.shine.colour) > 0.0F) {
        cast_sun(frame, shadows);
    }
    cast_figures(frame, shadows);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
    bind_unit(Unit::SunShadows, sun_, GL_TEXTURE_2D_ARRAY);
    bind_unit(Unit::LampShadows, figures_, GL_TEXTURE_2D_ARRAY);
    return shadows;
}

} // namespace blobber::render
