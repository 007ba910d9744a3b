// No pass reads the Target that it draws into.
#include "render/gl/finery.h"

namespace blobber::render {
namespace {

/// The glare is halved until it has no more rows than this, so it spreads alike at any size.
constexpr int FEWEST_GLARE_ROWS = 12;
/// How much of each wider glare is added to the narrower.
constexpr float GLARE_SPREAD = 0.95F;

} // namespace

Finery::Finery(const Canvas& canvas)
    : canvas_{canvas}, nooks_{(canvas.light().size() + 1) / 2, GL_RGBA8, GL_NEAREST},
      solids_{canvas.light().size()} {
    glares_.emplace_back(canvas.light().size() / 2);
    while (glares_.back().size().y > FEWEST_GLARE_ROWS) {
        glares_.emplace_back(glares_.back().size() / 2);
    }
}

void Finery::shade_nooks(const Frame& frame) const {
    canvas_.resolve_depths();
    glDisable(GL_DEPTH_TEST);
    nooks_.draw_into();
    frame.ready(frame.shaders.nooks);
    frame.cover.draw();

    canvas_.resume();
    nooks_.read_as(Unit::Source);
    frame.ready(frame.shaders.nooks_laid);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_SRC_ALPHA);
    frame.cover.draw();
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}

void Finery::bloom(const Frame& frame) const {
    const Target* source = &canvas_.light();
    frame.shaders.bloom_bright.use();
    for (const Target& glare : glares_) {
        glare.draw_into();
        source->read_as(Unit::Source);
        frame.cover.draw();
        source = &glare;
        frame.shaders.bloom_halve.use();
    }
    frame.shaders.bloom_spread.use();
    glEnable(GL_BLEND);
    glBlendColor(0.0F, 0.0F, 0.0F, GLARE_SPREAD);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE);
    for (std::size_t wider = glares_.size() - 1; wider > 0; --wider) {
        glares_[wider - 1].draw_into();
        glares_[wider].read_as(Unit::Source);
        frame.cover.draw();
    }
    glDisable(GL_BLEND);
    glares_.front().read_as(Unit::SecondSource);
}

} // namespace blobber::render
