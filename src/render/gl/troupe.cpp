// Sets the bones, and then draws.
#include "render/gl/troupe.h"

namespace blobber::render {

void Troupe::draw(const Puppet& puppet, Fineness fineness, Tally& tally) {
    skin_.fill(puppet.skin);
    models_.try_emplace(puppet.model, puppet.model->mesh, MeshBuffers::Moves::ByBones)
        .first->second.draw(fineness, tally);
}

void Troupe::draw(const PosedFitting& fitting, const Scenery& scenery, Fineness fineness,
                  Tally& tally) const {
    skin_.fill(fitting.skin);
    scenery.buffers_of_fitting(fitting.index).draw(fineness, tally);
}

} // namespace blobber::render
