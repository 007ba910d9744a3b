// The open floor about a lamp, across which no ray needs to be traced.
#pragma once

#include "content/layout.h"

namespace blobber::render {

class Clearing {
public:
    /// `layout` must outlive it.
    Clearing(const Layout& layout, Vec3 lamp, float range);

    /// Whether no rock lies between that point and the lamp.
    [[nodiscard]] bool reaches(Vec3 point) const;

private:
    const Layout* layout_;
    Vec3 lamp_;
    Cell middle_;
    /// In cells.
    int radius_;
    /// Row by row: the highest floor and the lowest ceiling in the rectangle from each cell to the
    /// lamp's. Whatever is between those has a clear line.
    std::vector<Vec2> room_;
};

} // namespace blobber::render
