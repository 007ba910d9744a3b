// Chooses the cheapest program that a thing's distance allows.
#include "render/gl/solids.h"

#include <algorithm>
#include <ranges>

namespace blobber::render {
namespace {

/// Readies a program only when it differs from the last.
class Brush {
public:
    explicit Brush(const Frame& frame) : frame_{frame} {}
    Brush(const Brush&) = delete;
    Brush& operator=(const Brush&) = delete;
    ~Brush() {
        glDisable(GL_CULL_FACE);
        glFlush(); // Software fills these triangles on other cores while the next are set up.
    }

    const Program& take(const Program& program) {
        if (std::exchange(held_, &program) != &program) {
            frame_.ready(program);
        }
        return program;
    }

private:
    const Frame& frame_;
    const Program* held_{};
};

void paint_puppet(const Frame& frame, Brush& brush, const Puppet& puppet) {
    const bool plain =
        frame.quality != Quality::High && frame.fineness_of(puppet) != Fineness::Fine;
    const Program& program = brush.take(plain ? frame.shaders.plain_puppet : frame.shaders.puppet);
    program.set("probe_faces", puppet.light.faces);
    program.set("probe_bounce", puppet.light.bounce);
    program.set("probe_sky", puppet.light.sky);
    program.set("probe_outdoors", puppet.light.outdoors);
    program.set("tint", puppet.tint);
    program.set("flash", puppet.flash);
    program.set("wash", puppet.wash);
    program.set("spectre", puppet.spectre ? SPECTRAL : Colour{});
    program.set("presence", puppet.presence);
    frame.draw(puppet);
}

const Program& program_for(const Frame& frame, const Scenery::SeenChunk& seen) {
    const bool flat =
        frame.quality != Quality::High && (seen.chunk->detail != Detail::Full ||
                                           frame.fineness_at(seen.distance) == Fineness::Remote);
    return flat ? frame.shaders.flat_scenery : frame.shaders.scenery;
}

void paint_masonry(const Frame& frame, std::span<const Scenery::SeenChunk> chunks) {
    const bool melts = frame.stage.sight.sees_sky() && frame.ground.map.has_edges();
    Brush brush{frame};
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LESS); // Of two faces in one plane, the trim comes first.
    for (const Scenery::SeenChunk& seen : chunks) {
        brush.take(melts ? frame.shaders.ground : program_for(frame, seen));
        frame.draw(seen.chunk->masonry, seen);
    }
    glDepthFunc(GL_LEQUAL);
}

void paint_furniture(const Frame& frame) {
    Brush brush{frame};
    for (const Scenery::SeenChunk& seen : frame.chunks) {
        if (!seen.chunk->props.empty()) {
            const bool plain = frame.quality != Quality::High && seen.chunk->detail == Detail::Far;
            brush.take(plain ? frame.shaders.plain_scenery : program_for(frame, seen));
            frame.draw_props(seen);
        }
    }
    for (const PosedFitting& fitting : frame.stage.fittings) {
        brush.take(frame.shaders.fitting);
        frame.draw(fitting);
    }
}

void paint_puppets(const Frame& frame) {
    Brush brush{frame};
    for (const Puppet& puppet : frame.stage.puppets) {
        if (!puppet.spectre) {
            paint_puppet(frame, brush, puppet);
        }
    }
}

} // namespace

void paint_solids(const Frame& frame) {
    // The nearest masonry has few triangles and most of the pixels, so it keeps the other cores
    // busy while creatures, who have many and few, are set up.
    constexpr float NEAREST_MASONRY = 4.5F;
    const auto farther =
        std::ranges::lower_bound(frame.chunks, NEAREST_MASONRY, {}, &Scenery::SeenChunk::distance);
    paint_masonry(frame, {frame.chunks.begin(), farther});
    paint_puppets(frame);
    paint_masonry(frame, {farther, frame.chunks.end()});
    paint_furniture(frame);
}

/// Each is drawn twice, first into depth alone, so that only its near side is seen.
void paint_spectres(const Frame& frame) {
    Brush brush{frame};
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (const Puppet& puppet : frame.stage.puppets | std::views::reverse) {
        if (puppet.spectre) {
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            paint_puppet(frame, brush, puppet);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            glBlendColor(0.0F, 0.0F, 0.0F, *puppet.spectre);
            paint_puppet(frame, brush, puppet);
        }
    }
    glDisable(GL_BLEND);
}

} // namespace blobber::render
