// Choices by dice, the same on every machine.
#pragma once

#include "base/dice.h"

#include <functional>
#include <iterator>
#include <utility>

namespace blobber::generate {

/// From `least` to `most`, both included.
[[nodiscard]] inline int from_to(Dice& dice, int least, int most) {
    return least + dice.below(most - least + 1);
}

/// There must be one.
template <class List>
[[nodiscard]] const auto& any_of(Dice& dice, const List& list) {
    return list[dice.below(static_cast<int>(std::size(list)))];
}

/// Null if nothing has any weight.
template <class Range, class Weight>
[[nodiscard]] auto by_weight(Dice& dice, const Range& range, Weight weight_of)
    -> decltype(&*std::begin(range)) {
    int total = 0;
    for (const auto& each : range) {
        total += static_cast<int>(std::invoke(weight_of, each));
    }
    int drawn = dice.below(total);
    for (const auto& each : range) {
        drawn -= static_cast<int>(std::invoke(weight_of, each));
        if (drawn < 0) {
            return &each;
        }
    }
    return nullptr;
}

template <class List>
[[nodiscard]] List shuffled(Dice& dice, List list) {
    for (auto left = static_cast<int>(std::size(list)); left > 1; --left) {
        std::swap(list[left - 1], list[dice.below(left)]);
    }
    return list;
}

} // namespace blobber::generate
