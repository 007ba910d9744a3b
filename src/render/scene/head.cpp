// Moves the eye once a step, so that it is the same at any frame rate.
#include "render/scene/head.h"

#include "render/numbers.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// Of what it has still to climb or descend, so that it eases over ledges and on to stairs.
constexpr float LAG_KEPT = 0.8F;
constexpr float METRES_PER_BOB = 1.9F;
constexpr float BOB_HEIGHT = 0.022F;
/// The dip is a damped spring, in metres and steps.
constexpr float DIP_PER_METRE_FALLEN = 0.025F;
constexpr float DIP_AT_A_BLOW = 0.02F;
constexpr float HARDEST_DIP = 0.08F;
constexpr float DIP_STIFFNESS = 0.05F;
constexpr float DIP_SPEED_KEPT = 0.68F;
/// In metres: how far a held thing swings with a stride, and lags for each degree turned in a step.
constexpr Vec2 STRIDE_SWAY{0.014F, 0.007F};
constexpr float LAG_PER_DEGREE = 0.008F;
constexpr float LONGEST_LAG = 0.035F;
constexpr float LAG_RATE = 0.15F;
/// The part of the eye's dip by which a held thing dips further.
constexpr float HELD_DIP = 0.25F;

bool hurts_a_member(const Event& event) {
    return event.kind == EventKind::Hit && event.target.is_member();
}

} // namespace

void Head::observe(const Party& party, const Events& events) {
    const Vec3 eye = party.eye();
    if (!eye_ || glm::distance(eye_->now, eye) > LONGEST_GLIDE) {
        *this = {};
        eye_ = Glide<Vec3>::resting(eye);
        height_ = eye.y;
        aim_ = party.aim;
    }
    const float climbed = eye.y - std::exchange(height_, eye.y);
    const bool walking = std::exchange(was_grounded_, party.body.grounded) && party.body.grounded;
    if (walking) {
        lag_ = glm::clamp(lag_ - climbed, -STEP_HEIGHT, STEP_HEIGHT);
    }
    lag_ *= LAG_KEPT;

    for (const Event& event : events) {
        if (event.kind == EventKind::Land) {
            const float fallen = static_cast<float>(event.amount) / 100;
            dip_speed_ -= std::min(fallen * DIP_PER_METRE_FALLEN, HARDEST_DIP);
        }
    }
    if (std::ranges::any_of(events, hurts_a_member)) {
        dip_speed_ = std::min(dip_speed_, -DIP_AT_A_BLOW);
    }
    dip_ += dip_speed_;
    dip_speed_ = (dip_speed_ - dip_ * DIP_STIFFNESS) * DIP_SPEED_KEPT;

    const float moved = walking ? glm::distance(flat(eye_->now), flat(eye)) : 0.0F;
    walked_ = std::fmod(walked_ + moved, 2 * METRES_PER_BOB);
    swing_ = glm::mix(swing_, moved > 0.0F ? 1.0F : 0.0F, 0.12F);
    shake_.step(dip_);
    bob_.step(swing_ * BOB_HEIGHT * std::sin(2 * PI * walked_ / METRES_PER_BOB));
    eye_->step(raised(eye, lag_));
    swing_hands(party.aim);
}

void Head::swing_hands(Aim aim) {
    const Vec2 turned{wrap_degrees(aim.yaw - aim_.yaw), aim_.pitch - aim.pitch};
    aim_ = aim;
    turn_lag_ = glm::mix(turn_lag_, glm::clamp(turned * LAG_PER_DEGREE, -LONGEST_LAG, LONGEST_LAG),
                         LAG_RATE);
    const float paces = PI * walked_ / METRES_PER_BOB;
    sway_.step(turn_lag_ + Vec2{std::sin(paces), std::cos(2 * paces)} * STRIDE_SWAY * swing_ +
               Vec2{0.0F, dip_ * HELD_DIP});
}

Vec3 Head::eye(const Party& party, float blend, bool bobs, bool shakes) const {
    // A party that was put somewhere since the last step is there at once.
    if (!eye_ || glm::distance(raised(eye_->now, -lag_), party.eye()) > 1e-3F) {
        return party.eye();
    }
    return raised(eye_->at(blend),
                  (bobs ? bob_.at(blend) : 0.0F) + (shakes ? shake_.at(blend) : 0.0F));
}

} // namespace blobber::render
