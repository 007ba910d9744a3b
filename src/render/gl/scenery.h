// A level made ready to draw: built, lit and uploaded.
#pragma once

#include "render/gl/landscape.h"
#include "render/stage/stage.h"

namespace blobber::render {

class Scenery {
public:
    struct SeenChunk {
        const LitChunk* chunk{};
        float distance{};
    };

    Scenery(const Level& level, const Content& content, const Art& art);

    /// The chunks in sight, from the nearest.
    [[nodiscard]] std::vector<SeenChunk> look(const Sight& sight, Vec3 eye);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Probes& probes() const { return baker_.probes(); }
    [[nodiscard]] const std::vector<Fire>& fires() const { return lamps_.fires; }
    [[nodiscard]] const std::vector<Fitting>& fittings() const { return fittings_; }
    [[nodiscard]] const MeshBuffers& buffers_of_fitting(std::size_t index) const {
        return fitting_buffers_[index];
    }

private:
    const Level& level_;
    Lamps lamps_;
    Baker baker_;
    std::vector<Fitting> fittings_;
    std::vector<MeshBuffers> fitting_buffers_;
    /// A level has one or the other.
    std::vector<LitChunk> chunks_;
    std::optional<Landscape> landscape_;
};

} // namespace blobber::render
