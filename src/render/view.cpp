// The camera's projection.
#include "render/view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace blobber {
glm::mat4 View::projection() const {
    const Vec2 pixels = glm::max(Vec2{size}, 1.0F);
    return glm::perspective(field_of_view * RADIANS_PER_DEGREE, pixels.x / pixels.y, NEAREST,
                            FARTHEST);
}

glm::mat4 View::to_eye() const {
    return glm::lookAt(eye, eye + aim.direction(), Vec3{0.0F, 1.0F, 0.0F});
}

glm::mat4 View::matrix() const {
    return projection() * to_eye();
}

std::optional<Vec2> View::project(Vec3 point) const {
    const glm::vec4 clip = matrix() * glm::vec4{point, 1.0F};
    if (clip.w < NEAREST) {
        return std::nullopt;
    }
    return Vec2{clip.x, -clip.y} / clip.w * 0.5F + 0.5F;
}

} // namespace blobber
