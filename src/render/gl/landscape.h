// A level's scenery, plot by plot: each at the detail that its distance from the eye calls for.
#pragma once

#include "render/crew.h"
#include "render/gl/lit_chunk.h"
#include "render/renderer.h"

namespace blobber::render {

/// In metres: a plot has full detail within the first, and middle detail within the second.
using Rings = std::array<float, DETAILS - 1>;

/// What matters to a picture.
struct Outlook {
    /// In metres.
    float range{};
    /// Under the sky, so does all that is out of sight, since it may cast a shadow.
    bool casts_shadows = false;
};

struct Patience {
    Polish polish{};
    Deadline deadline;
};

class Landscape {
public:
    /// It must outlive this.
    explicit Landscape(const Survey& survey);

    /// Works toward what could be seen from there, and answers how much of it is ready, from 0
    /// to 1. For a rough polish, all but the nearest plots are first made quickly, at middle
    /// detail. What a walk will soon need is begun too, but never waited for.
    float prepare(const View& view, Outlook outlook, const Rings& rings, Patience patience);

    /// What to draw, in or out of view, once `prepare` has answered 1. After a whole polish,
    /// those that could be seen depend on the eye and the rings alone.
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
        /// Nothing in open country, where all is in sight.
        std::optional<Bounds> reach;
        float distance{};
        Detail wanted{};
        std::array<Version, DETAILS> versions;

        [[nodiscard]] Version& version(Detail detail);
        /// The wanted version, or until that is made the one next to it. Null for neither.
        [[nodiscard]] const std::vector<LitChunk>* drawn() const;
    };

    /// Those that could be seen, and cannot be drawn to that polish yet. The nearest come first.
    [[nodiscard]] std::vector<Part*> lacking(const View& view, Outlook outlook, Polish polish);
    void order(Part& part, Detail detail);
    void look_ahead(const Rings& rings);

    const Survey& survey_;
    std::vector<Part> parts_;
    /// The most that have been lacking since none was.
    std::size_t most_lacking_{};
    /// Last, so that it stops before what it works on goes.
    Crew crew_;
};

} // namespace blobber::render
