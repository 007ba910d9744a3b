// Software pays for every branch of a shader, so each frame takes the program with the fewest.
#include "render/gl/backdrop.h"

namespace blobber::render {
namespace {

/// With any fewer, the mountains are a smear.
constexpr int FEWEST_SKY_ROWS = 200;
/// In radians: farther than this from the view's edge, nothing of the moon shows.
constexpr float MOON_MARGIN = 0.08F;

bool sees_night_sky(const Stage& stage) {
    const glm::mat4 lens = stage.view.projection();
    const float to_corner = std::atan(glm::length(1.0F / Vec2{lens[0][0], lens[1][1]}));
    const Vec3 to_moon = on_path(stage.daylight.moon_angle);
    return stage.daylight.stars > 0.0F ||
           (to_moon.y > -MOON_MARGIN &&
            glm::dot(to_moon, stage.view.aim.direction()) > std::cos(to_corner + MOON_MARGIN));
}

void shade_sky(const Frame& frame) {
    frame.ready_sky(sees_night_sky(frame.stage) ? frame.shaders.night_sky : frame.shaders.day_sky);
    frame.cover.draw();
}

/// The part of the picture's height that is under the horizon.
float part_under_horizon(const View& view) {
    const float rise = -std::tan(view.aim.pitch * RADIANS_PER_DEGREE) * view.projection()[1][1];
    return std::clamp(0.5F + rise / 2, 0.0F, 1.0F);
}

} // namespace

Backdrop::Backdrop(glm::ivec2 size, Quality quality) {
    if (quality != Quality::High) {
        const int rows = std::max(size.y / 2, std::min(size.y, FEWEST_SKY_ROWS));
        smaller_.emplace(size * rows / size.y);
    }
}

void Backdrop::prepare(const Frame& frame) const {
    if (!smaller_) {
        return;
    }
    constexpr int SPARE_ROWS = 2;
    const glm::ivec2 size = smaller_->size();
    const float horizon = part_under_horizon(frame.stage.view) * static_cast<float>(size.y);
    smaller_->draw_into();
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, std::max(static_cast<int>(horizon) - SPARE_ROWS, 0), size.x, size.y);
    shade_sky(frame);
    glDisable(GL_SCISSOR_TEST);
}

void Backdrop::paint(const Frame& frame) const {
    if (!smaller_) {
        shade_sky(frame);
        return;
    }
    smaller_->read_as(Unit::Source);
    frame.ready_sky(frame.shaders.stretched_sky);
    frame.cover.draw();
}

} // namespace blobber::render
