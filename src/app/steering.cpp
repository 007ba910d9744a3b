// Look speeds, aim help, and when the party runs.
#include "app/steering.h"

#include "sim/party/targeting.h"

namespace blobber {
namespace {

constexpr float DEGREES_PER_MOUSE_COUNT = 0.12F;
/// Yaw and pitch, at full tilt.
constexpr Vec2 DEGREES_PER_SECOND{150.0F, 90.0F};
constexpr float RUNNING_TILT = 0.98F;
constexpr float HUNDREDTHS = 100.0F;
/// Over a monster, the stick keeps the first share of its speed, and the second draws the sights to
/// the middle. The second is the smaller, so a player can always turn away.
constexpr float SLOWED = 0.55F;
constexpr float DRAWN = 0.2F;

Aim turned(Aim aim, Vec2 by) {
    return {wrap_degrees(aim.yaw + by.x), std::clamp(aim.pitch + by.y, -MAX_PITCH, MAX_PITCH)};
}

Vec2 helped(Vec2 turn, const Playthrough& playthrough) {
    const World& world = playthrough.world();
    const Aim aim = playthrough.aim();
    const Monster* target = shot_target(world, playthrough.content(), aim);
    if (target == nullptr) {
        return turn;
    }
    const Aim middle = Aim::along(target->body.middle() - world.party.eye());
    const Vec2 off{wrap_degrees(middle.yaw - aim.yaw), middle.pitch - aim.pitch};
    return turn * SLOWED +
           direction_of(off) * std::min(glm::length(off), glm::length(turn) * DRAWN);
}

} // namespace

void Steering::press_run() {
    run_toggled_ = settings_.controls.run_key == RunKey::Toggled && !run_toggled_;
}

void Steering::forget() {
    run_toggled_ = false;
    last_turn_ = {};
}

Stride Steering::stride() const {
    Vec2 wanted = controls_.walk();
    wanted *= HUNDREDTHS / std::max(glm::length(wanted), 1.0F);
    const float tilt = glm::length(controls_.walk(&Controls::tilt));
    Stride stride{static_cast<int>(std::lround(wanted.y)), static_cast<int>(std::lround(wanted.x))};
    const bool asked =
        settings_.controls.run_key == RunKey::Toggled ? run_toggled_ : controls_.held(Action::Run);
    stride.run =
        stride.moving() && (tilt >= RUNNING_TILT || asked != settings_.gameplay.always_run);
    return stride;
}

Aim Steering::after_mouse(Aim aim, Vec2 moved) const {
    const ControlSettings& chosen = settings_.controls;
    const Vec2 turn{-moved.x, chosen.invert_look ? moved.y : -moved.y};
    return turned(aim, turn * DEGREES_PER_MOUSE_COUNT * chosen.mouse_sensitivity);
}

Aim Steering::after_step(const Playthrough& playthrough) {
    const ControlSettings& chosen = settings_.controls;
    const Vec2 fastest = DEGREES_PER_SECOND * TICK_SECONDS * chosen.turn_sensitivity;
    const Vec2 push = controls_.look(&Controls::tilt) * Vec2{-1, chosen.invert_look ? -1 : 1};
    Vec2 by_stick =
        push * std::pow(std::min(glm::length(push), 1.0F), chosen.look_curve - 1) * fastest;
    if (chosen.aim_help && by_stick != Vec2{}) {
        by_stick = helped(by_stick, playthrough);
    }
    const Vec2 by_keys = controls_.look(&Controls::button) * Vec2{-1, 1} * fastest;
    const Vec2 turn = glm::clamp(by_stick + by_keys, -fastest, fastest);
    const Aim aim = playthrough.aim();
    const Aim result = turned(aim, turn);
    last_turn_ = {turn.x, result.pitch - aim.pitch};
    return result;
}

Aim Steering::shown(Aim aim, float blend) const {
    return turned(aim, last_turn_ * (blend - 1));
}

} // namespace blobber
