// The boxes of the world that shadow maps cover, each seen along its light.
#pragma once

#include "render/light/probes.h"
#include "render/view.h"

namespace blobber::render {

inline constexpr int CASCADE_TEXELS = 2048;
/// Half the widths of the boxes for sun and moon, in metres. Each lies about the last.
inline constexpr std::array CASCADE_RADII{11.0F, 48.0F, 240.0F};

struct ShadowBox {
    /// Into a cube from -1 to 1, with the light's side at -1 in z.
    glm::mat4 to_clip{};

    /// Whether something there could cast a shadow into it.
    [[nodiscard]] bool shaded_by(const Bounds& bounds) const;
    /// Into a cube from 0 to 1.
    [[nodiscard]] glm::mat4 to_map() const;
};

/// It lies mostly ahead of the eye, and moves by whole texels, so that edges do not crawl.
[[nodiscard]] ShadowBox cascade_for(const View& view, Vec3 to_light, float radius);

/// The shadow that a creature casts from the lamps about it, as though they were one.
struct FigureShadow {
    ShadowBox box;
    Vec3 to_light{};
    /// From 0 to 1. Lamps on every side make none.
    float darkness{};
};

[[nodiscard]] FigureShadow figure_shadow(const Probe& light, Vec3 middle, float radius);

} // namespace blobber::render
