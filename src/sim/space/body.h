// An upright cylinder that walks, falls and is hit.
#pragma once

#include "content/solid.h"

namespace blobber {

struct Body {
    /// The middle of its base.
    Vec3 position{};
    float radius{};
    float height{};
    float vertical_speed{};
    bool grounded = true;

    [[nodiscard]] Vec3 middle() const { return raised(position, height / 2); }
    [[nodiscard]] Solid solid() const {
        return {.centre = flat(position),
                .radius = radius,
                .bottom = position.y,
                .top = position.y + height};
    }
    bool operator==(const Body&) const = default;
};

} // namespace blobber
