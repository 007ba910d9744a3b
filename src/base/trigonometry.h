// Sines and their kin that come out the same whoever compiles them, on any maths library.
//
// The library's float functions are often a last bit off, and differently from one version to the
// next and from a compiler that works a constant out itself. Those of double are off by far less
// than a float can show, so rounding theirs gives one answer.
#pragma once

#include <cmath>

namespace blobber {

// All angles here are in radians.
[[nodiscard]] inline float sine(float angle) {
    return static_cast<float>(std::sin(static_cast<double>(angle)));
}
[[nodiscard]] inline float cosine(float angle) {
    return static_cast<float>(std::cos(static_cast<double>(angle)));
}
[[nodiscard]] inline float tangent(float angle) {
    return static_cast<float>(std::tan(static_cast<double>(angle)));
}
[[nodiscard]] inline float arc_tangent(float rise, float run) {
    return static_cast<float>(std::atan2(static_cast<double>(rise), static_cast<double>(run)));
}

} // namespace blobber
