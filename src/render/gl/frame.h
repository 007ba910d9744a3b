// What every pass of one picture draws from, and the uniforms that they share.
#pragma once

#include "render/gl/scenery.h"
#include "render/gl/shaders.h"
#include "render/gl/target.h"
#include "render/gl/textures.h"
#include "render/gl/troupe.h"

namespace blobber::render {

/// The Scene's seconds, less those for which the clock has been stopped.
class MovingTime {
public:
    /// Once a picture.
    [[nodiscard]] float follow(const Scene& scene);

private:
    float last_{};
    float stood_{};
};

/// The uniforms of shadows.glsl.
struct CastShadows {
    std::vector<glm::mat4> to_cascade;
    std::vector<glm::mat4> to_figure;
    std::vector<glm::vec4> figure_lights;
};

struct Frame {
    const Stage& stage;
    Scenery& scenery;
    /// Those in sight, from the nearest.
    std::span<const Scenery::SeenChunk> chunks;
    Quality quality;
    const Shaders& shaders;
    const TextureArrays& textures;
    const GroundTextures& ground;
    const Cover& cover;
    Troupe& troupe;
    Tally& tally;
    /// Of MovingTime.
    float seconds;
    CastShadows shadows;

    /// How something is drawn from that many metres.
    [[nodiscard]] Fineness fineness_at(float distance, Detail detail = Detail::Full) const;
    [[nodiscard]] Fineness fineness_of(const Puppet& puppet) const;
    /// How far the eye is out of doors, from 0 to 1.
    [[nodiscard]] float eye_outdoors() const;

    /// Puts a program in use, and gives it all that is the same across the frame.
    void ready(const Program& program) const;
    /// The same for one made of sky.frag.
    void ready_sky(const Program& program) const;

    // These draw by the program in use, and set what faces are culled.
    void draw(const Puppet& puppet) const;
    void draw(const PosedFitting& fitting) const;
    void draw_props(const Scenery::SeenChunk& seen) const;

    /// It leaves culling as it is.
    void draw(const MeshBuffers& mesh, const Scenery::SeenChunk& seen) const {
        mesh.draw(fineness_at(seen.distance, seen.chunk->detail), tally);
    }
};

} // namespace blobber::render
