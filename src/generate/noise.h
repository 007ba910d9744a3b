// Smooth randomness over the plan. It uses only arithmetic, so every machine gets the same.
#pragma once

#include "base/dice.h"
#include "base/geometry.h"

namespace blobber::generate {

class Noise {
public:
    /// Its largest features are `wavelength` metres across; each further octave halves that.
    Noise(int seed, std::string_view name, float wavelength, int octaves);

    /// From about -1 to 1.
    [[nodiscard]] float at(Vec2 point) const;
    /// Two independent values, by which to push a point about.
    [[nodiscard]] Vec2 drift(Vec2 point) const;

private:
    Dice dice_;
    float wavelength_;
    int octaves_;
};

} // namespace blobber::generate
