// Which place on the wheel of actions the sticks point at.
#pragma once

#include "input/controls.h"

namespace blobber {

class WheelChoice {
public:
    /// Of a stick's travel beyond its dead zone.
    static constexpr float POINTS_AT = 0.6F;
    /// A choice outlasts a stick that springs back just before the wheel is let go.
    static constexpr float SECONDS_KEPT = 0.25F;

    /// A stick that was pushed as the wheel opened counts only once it has been let go, so that
    /// walking on never drinks a potion.
    void follow(const Controls& controls) {
        const std::array sticks{controls.walk(), controls.look()};
        seconds_centred_ = seconds_centred_.value_or(0.0F);
        for (std::size_t index = 0; index < sticks.size(); ++index) {
            if (glm::length(sticks.at(index)) < POINTS_AT) {
                let_go_.at(index) = true;
            } else if (let_go_.at(index)) {
                chosen_ = place_at(sticks.at(index));
                seconds_centred_.reset();
            }
        }
    }

    void pass(float seconds) {
        if (seconds_centred_) {
            *seconds_centred_ += seconds;
        }
        if (seconds_centred_ > SECONDS_KEPT) {
            chosen_.reset();
        }
    }

    /// An index into WHEEL_ACTIONS.
    [[nodiscard]] std::optional<std::size_t> chosen() const { return chosen_; }

private:
    static std::size_t place_at(Vec2 push) {
        const float turns = 1 + std::atan2(push.x, push.y) / (2 * std::numbers::pi_v<float>);
        const float places = turns * static_cast<float>(WHEEL_ACTIONS.size());
        return static_cast<std::size_t>(std::lround(places)) % WHEEL_ACTIONS.size();
    }

    std::array<bool, 2> let_go_{};
    std::optional<std::size_t> chosen_;
    /// None while a stick points.
    std::optional<float> seconds_centred_;
};

} // namespace blobber
