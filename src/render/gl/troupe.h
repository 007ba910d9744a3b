// Draws what moves by bones.
#pragma once

#include "render/gl/scenery.h"

namespace blobber::render {

/// The buffers of the models that have been drawn so far.
class Troupe {
public:
    void draw(const Puppet& puppet, Fineness fineness, Tally& tally);
    void draw(const PosedFitting& fitting, const Scenery& scenery, Fineness fineness,
              Tally& tally) const;

private:
    std::map<const Model*, MeshBuffers> models_;
    SkinBuffer skin_;
};

} // namespace blobber::render
