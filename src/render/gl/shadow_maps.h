// The pass that draws depths as the sun or moon sees them, and as the lamps see each creature.
#pragma once

#include "render/gl/frame.h"

namespace blobber::render {

class ShadowMaps {
public:
    ShadowMaps();

    /// It binds the maps to their Units, and leaves a framebuffer of its own bound.
    [[nodiscard]] CastShadows cast(const Frame& frame) const;

private:
    void begin(const Texture& maps, std::size_t map, int texels) const;
    void cast_sun(const Frame& frame, CastShadows& shadows) const;
    void cast_figures(const Frame& frame, CastShadows& shadows) const;

    Texture sun_;
    Texture figures_;
    Framebuffer framebuffer_;
};

} // namespace blobber::render
