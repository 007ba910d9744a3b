// How hard a strike falls, by the traits of whoever made it.
#pragma once

#include "base/dice.h"

#include <algorithm>
#include <cmath>

namespace blobber {

struct Force {
    /// Multiplies damage and healing.
    float power = 1.0F;
    /// In percent, as the stats of these names.
    int critical{};
    int pierce{};
    int leech{};

    [[nodiscard]] int scaled(std::int64_t amount) const {
        constexpr double MOST = 1e6;
        return static_cast<int>(std::lround(
            std::clamp(static_cast<double>(amount) * static_cast<double>(power), 0.0, MOST)));
    }
    /// The range of a roll, before resistance and critical hits.
    [[nodiscard]] int least(const Roll& roll) const { return scaled(roll.count + roll.bonus); }
    [[nodiscard]] int most(const Roll& roll) const {
        return scaled(std::int64_t{roll.count} * roll.sides + roll.bonus);
    }
    bool operator==(const Force&) const = default;
};

} // namespace blobber
