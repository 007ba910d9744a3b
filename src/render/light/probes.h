// The light in the air of each span: it lights what moves, and stands in for bounced light.
#pragma once

#include "render/light/lamps.h"

namespace blobber::render {

struct Probe {
    /// Lamp light on surfaces that face +x, +y, +z, -x, -y and -z.
    std::array<Colour, 6> faces{};
    /// Lamp light that has spread through open space, round corners but never through rock.
    Colour bounce{};
    /// How much of the sky is seen, and how much of the sun.
    Vec2 sky{};
};

class Probes {
public:
    Probes(const Level& level, const std::vector<Lamp>& lamps);

    /// Blended from the spans around the point.
    [[nodiscard]] Probe at(Vec3 point) const;

private:
    void add_lamp(const Lamp& lamp);
    void spread_bounce();

    const Layout& layout_;
    /// By span.
    std::vector<Probe> probes_;
};

} // namespace blobber::render
