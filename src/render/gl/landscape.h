// A level's scenery, plot by plot: each at the detail that its distance from the eye calls for.
#pragma once

#include "render/crew.h"
#include "render/gl/lit_chunk.h"

namespace blobber::render {

/// In metres: a plot has full detail within the first, and middle detail within the second.
using Rings = std::array<float, DETAILS - 1>;

class Landscape {
public:
    /// Builds and lights a plot. It is called on other threads.
    using Maker = std::function<std::vector<BakedChunk>(const Plot&, Detail)>;

    /// `side` is the plots', in cells.
    Landscape(const Layout& layout, int side, Maker maker);

    /// Works toward what is seen from there, and answers how much of it is ready, from 0 to 1.
    /// What a walk will soon need is begun too, but never waited for.
    float prepare(Vec3 eye, const Rings& rings, Deadline deadline);

    /// What to draw, in or out of view, once `prepare` has answered 1. If that had no deadline, it
    /// depends on the eye and the rings alone.
    [[nodiscard]] std::vector<const LitChunk*> chunks() const;

private:
    struct Version {
        std::future<std::vector<BakedChunk>> coming;
        std::optional<std::vector<LitChunk>> made;

        [[nodiscard]] bool begun() const { return made || coming.valid(); }
        void upload();
    };
    struct Part {
        Plot plot;
        float distance{};
        Detail wanted{};
        std::array<Version, DETAILS> versions;

        /// The wanted version, or until that is made the one next to it. Null for neither.
        [[nodiscard]] const std::vector<LitChunk>* drawn() const;
    };

    void order(Part& part, Detail detail);
    void look_ahead(const Rings& rings);

    const Layout& layout_;
    Maker maker_;
    std::vector<Part> parts_;
    /// Last, so that it stops before what it works on goes.
    Crew crew_;
};

} // namespace blobber::render
