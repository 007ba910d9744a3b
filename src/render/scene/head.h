// The party's eye: smoothed over stairs, with a slight bob and a dip at a landing or a blow.
#pragma once

#include "render/scene/tracks.h"
#include "sim/event.h"

namespace blobber::render {

class Head {
public:
    /// After every step.
    void observe(const Party& party, const Events& events);
    [[nodiscard]] Vec3 eye(const Party& party, float blend, bool bobs, bool shakes) const;
    /// How far what the party holds swings and lags behind the eye: right and up, in metres.
    [[nodiscard]] Vec2 sway(float blend) const { return sway_.at(blend); }

private:
    void swing_hands(Aim aim);

    /// Empty until the first step.
    std::optional<Glide<Vec3>> eye_;
    Glide<float> bob_;
    Glide<float> shake_;
    Glide<Vec2> sway_;
    Aim aim_;
    Vec2 turn_lag_{};
    /// The body's own height at the last step, and how far the eye has still to follow it.
    float height_{};
    float lag_{};
    bool was_grounded_ = true;
    float walked_{};
    float swing_{};
    float dip_{};
    float dip_speed_{};
};

} // namespace blobber::render
