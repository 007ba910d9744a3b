// Choosing by dice.
#pragma once

#include "base/dice.h"

#include <iterator>

namespace blobber::soak {

/// There must be one.
template <class Range>
[[nodiscard]] const auto& any_of(Dice& dice, const Range& choices) {
    return *std::next(std::begin(choices), dice.below(static_cast<int>(std::size(choices))));
}

/// The same, by each choice's `weight`.
template <class Range>
[[nodiscard]] const auto& weighted(Dice& dice, const Range& choices) {
    int total = 0;
    for (const auto& choice : choices) {
        total += choice.weight;
    }
    auto chosen = std::begin(choices);
    for (int drawn = dice.below(total); drawn >= chosen->weight; ++chosen) {
        drawn -= chosen->weight;
    }
    return *chosen;
}

} // namespace blobber::soak
