// Look speeds, and when the party runs.
#include "app/steering.h"

namespace blobber {
namespace {

constexpr float DEGREES_PER_MOUSE_COUNT = 0.12F;
/// Yaw and pitch, at full tilt.
constexpr Vec2 DEGREES_PER_SECOND{150.0F, 90.0F};
constexpr float RUNNING_TILT = 0.98F;
constexpr float HUNDREDTHS = 100.0F;

Aim turned(Aim aim, Vec2 by) {
    return {wrap_degrees(aim.yaw + by.x), std::clamp(aim.pitch + by.y, -MAX_PITCH, MAX_PITCH)};
}

} // namespace

float Steering::between(Action less, Action more) const {
    return controls_.amount(more) - controls_.amount(less);
}

Stride Steering::stride() const {
    Vec2 wanted{between(Action::StrafeLeft, Action::StrafeRight),
                between(Action::Back, Action::Forward)};
    wanted *= HUNDREDTHS / std::max(glm::length(wanted), 1.0F);
    const float tilt =
        std::hypot(controls_.tilt(Action::StrafeLeft) - controls_.tilt(Action::StrafeRight),
                   controls_.tilt(Action::Back) - controls_.tilt(Action::Forward));
    Stride stride{static_cast<int>(std::lround(wanted.y)), static_cast<int>(std::lround(wanted.x))};
    stride.run = stride.moving() && (tilt >= RUNNING_TILT ||
                                     controls_.held(Action::Run) != settings_.gameplay.always_run);
    return stride;
}

Aim Steering::after_mouse(Aim aim, Vec2 moved) const {
    const ControlSettings& chosen = settings_.controls;
    const Vec2 turn{-moved.x, chosen.invert_look ? moved.y : -moved.y};
    return turned(aim, turn * DEGREES_PER_MOUSE_COUNT * chosen.mouse_sensitivity);
}

Aim Steering::after_step(Aim aim) {
    const ControlSettings& chosen = settings_.controls;
    Vec2 push{between(Action::TurnRight, Action::TurnLeft),
              between(Action::LookDown, Action::LookUp)};
    if (chosen.invert_look && controls_.device() == Device::Pad) {
        push.y = -push.y;
    }
    // Squared, so that the first half of a stick's travel aims finely.
    push *= std::min(glm::length(push), 1.0F);
    const Vec2 turn = push * DEGREES_PER_SECOND * TICK_SECONDS * chosen.turn_sensitivity;
    const Aim result = turned(aim, turn);
    last_turn_ = {turn.x, result.pitch - aim.pitch};
    return result;
}

Aim Steering::shown(Aim aim, float blend) const {
    return turned(aim, last_turn_ * (blend - 1));
}

} // namespace blobber
