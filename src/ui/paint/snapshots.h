// The textures of pictures that may change or be missing, kept only while they are on screen.
#pragma once

#include "render/gl/object.h"
#include "ui/kit/canvas.h"

#include <map>

namespace blobber::ui {

class Snapshots {
public:
    /// Loads what the canvas shows and drops the rest. Call it before painting over the scene.
    /// Answers whether any is new.
    [[nodiscard]] bool prepare(const Canvas& canvas);
    /// Nothing for one that cannot be read.
    [[nodiscard]] std::optional<unsigned> texture_of(const shape::Snapshot& snapshot) const;

private:
    std::map<shape::Snapshot, std::optional<render::Texture>> textures_;
};

} // namespace blobber::ui
