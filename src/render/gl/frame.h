// What every pass of one picture draws from, and the uniforms that they share.
#pragma once

#include "render/gl/scenery.h"
#include "render/gl/shaders.h"
#include "render/gl/target.h"
#include "render/gl/textures.h"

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

/// The buffers of the models that have been drawn so far.
class Troupe {
public:
    void draw(const Puppet& puppet, bool coarse);
    void draw(const PosedFitting& fitting, const Scenery& scenery, bool coarse) const;

private:
    std::map<const Model*, MeshBuffers> models_;
    SkinBuffer skin_;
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
    const GroundTextures& ground;
    const Cover& cover;
    Troupe& troupe;
    /// Of MovingTime.
    float seconds;
    CastShadows shadows;

    [[nodiscard]] const Brushes& brushes() const { return shaders.of(quality); }
    /// Whether something is drawn coarse from that many metres.
    [[nodiscard]] bool is_far(float distance) const;
    /// How far the eye is out of doors, from 0 to 1.
    [[nodiscard]] float eye_outdoors() const;

    /// Puts a program in use, and gives it all that is the same across the frame.
    void ready(const Program& program) const;
    /// The same for sky.frag.
    void ready_sky() const;

    /// By the program in use.
    void draw(const Puppet& puppet) const { troupe.draw(puppet, is_far(puppet.remoteness)); }
    void draw(const PosedFitting& fitting) const {
        troupe.draw(fitting, scenery, is_far(fitting.distance / 2));
    }
};

} // namespace blobber::render
