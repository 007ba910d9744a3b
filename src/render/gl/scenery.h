// A level made ready to draw. Its chunks are lit when first needed, or ahead of need by a thread.
#pragma once

#include "render/architecture/architecture.h"
#include "render/gl/buffers.h"
#include "render/stage/stage.h"

#include <future>

namespace blobber::render {

class Scenery {
public:
    struct LitChunk {
        MeshBuffers masonry;
        MeshBuffers props;
        MeshBuffers liquid;
    };
    struct SeenChunk {
        const LitChunk* chunk{};
        float distance{};
    };

    Scenery(const Level& level, const Content& content, const Art& art);

    /// The chunks in sight, from the nearest. It waits for any that are not yet lit.
    [[nodiscard]] std::vector<SeenChunk> look(const Sight& sight, Vec3 eye, float range);
    [[nodiscard]] const MeshBuffers& buffers_of_fitting(std::size_t index);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Baker& baker() const { return baker_; }
    [[nodiscard]] const std::vector<Fire>& fires() const { return lamps_.fires; }
    [[nodiscard]] const std::vector<Fitting>& fittings() const { return fittings_; }

private:
    /// For the masonry, the props and the liquid.
    using ChunkLight = std::array<std::vector<BakedLight>, 3>;
    struct Slot {
        Chunk chunk;
        std::future<ChunkLight> baking;
        std::optional<LitChunk> lit;
    };

    void start_baking(Slot& slot) const;
    static void finish_baking(Slot& slot);
    void work_ahead(Vec3 eye, float range);

    const Level& level_;
    Lamps lamps_;
    Baker baker_;
    std::vector<Fitting> fittings_;
    std::map<std::size_t, MeshBuffers> fitting_buffers_;
    /// After the Baker, so that their threads end before it does.
    std::vector<Slot> slots_;
};

} // namespace blobber::render
