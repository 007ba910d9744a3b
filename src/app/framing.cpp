#include "app/framing.h"

#include <glm/trigonometric.hpp>

namespace blobber {
namespace {

constexpr float TURN_SECONDS = 0.4F;
/// The picture is this many metres high where the speaker stands, unless they are too near for it.
constexpr float FRAMED_HEIGHT = 2.1F;
constexpr float NARROWEST_VIEW = 30.0F;
/// How far the face is from the middle of the picture toward its top.
constexpr float FACE_ABOVE_MIDDLE = 0.6F;

} // namespace

void Framing::follow(std::optional<Vec3> face, float seconds) {
    face_ = face.value_or(face_);
    turned_ = std::clamp(turned_ + (face ? seconds : -seconds) / TURN_SECONDS, 0.0F, 1.0F);
}

View Framing::applied_to(View view) const {
    if (turned_ == 0) {
        return view;
    }
    const Vec3 line = face_ - view.eye;
    const float fitting = 2 * glm::degrees(std::atan2(FRAMED_HEIGHT / 2, glm::length(line)));
    const float field = std::min(std::max(fitting, NARROWEST_VIEW), view.field_of_view);
    Aim wanted = Aim::along(line);
    wanted.pitch -= glm::degrees(std::atan(FACE_ABOVE_MIDDLE * std::tan(glm::radians(field / 2))));

    const float part = glm::smoothstep(0.0F, 1.0F, turned_);
    view.aim = {wrap_degrees(view.aim.yaw + wrap_degrees(wanted.yaw - view.aim.yaw) * part),
                glm::mix(view.aim.pitch, wanted.pitch, part)};
    view.field_of_view = glm::mix(view.field_of_view, field, part);
    return view;
}

} // namespace blobber
