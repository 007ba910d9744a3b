// What the eye may see: inside the view, short of where fog hides all, and not behind rock.
#pragma once

#include "content/layout.h"
#include "render/art/mesh.h"
#include "render/view.h"

namespace blobber::render {

/// It errs toward seeing: only whole cells of rock hide anything.
class Sight {
public:
    Sight(const Layout& layout, const View& view, float range);

    [[nodiscard]] bool sees(const Bounds& bounds) const;
    [[nodiscard]] bool sees_sky() const { return sees_sky_; }

private:
    void mark_cells();

    const Layout& layout_;
    Vec3 eye_;
    float range_;
    /// The four sides of the view, facing in.
    std::array<glm::vec4, 4> planes_{};
    /// By cell, row by row.
    std::vector<std::uint8_t> seen_;
    bool sees_sky_ = false;
};

} // namespace blobber::render
