// The grass round the eye, bed by bed. Each tuft grows out of the ground as the eye comes near it.
#pragma once

#include "render/gl/lit_chunk.h"

namespace blobber::render {

struct Lushness {
    /// To a square metre, out to the first distance. From there they thin out as fast as they
    /// crowd together in the picture, until none is left at the second.
    float tufts{};
    float thick_to{};
    float reach{};
    /// Blades bend within this distance.
    float curved_to{};

    bool operator==(const Lushness&) const = default;
};

class Meadow {
public:
    /// `survey` is of open country, and must outlive it.
    Meadow(const Survey& survey, const Lushness& lushness);

    [[nodiscard]] const Lushness& lushness() const { return lushness_; }
    /// The beds in sight. What they hold depends on the eye alone.
    [[nodiscard]] std::vector<const LitChunk*> look(const Sight& sight, Vec3 eye);

private:
    struct Bed {
        std::vector<Tuft> tufts;
        std::vector<BakedLight> lights;
        Bounds bounds;
        /// The distance that `blades` was made for.
        float distance = -1.0F;
        std::optional<LitChunk> blades;
    };

    [[nodiscard]] Bed sow(Cell from) const;
    void grow(Bed& bed, float distance) const;

    const Survey& survey_;
    Lushness lushness_;
    /// In metres.
    float side_;
    int seeds_;
    /// By row, then column.
    std::map<std::pair<int, int>, Bed> beds_;
};

} // namespace blobber::render
