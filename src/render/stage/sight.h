// What the eye may see: inside the view, short of where fog hides all, and not behind rock.
#pragma once

#include "content/content.h"
#include "render/art/mesh.h"
#include "render/view.h"

#include <span>

namespace blobber::render {

/// For each cell, row by row: the height up to which it is surely drawn solid.
[[nodiscard]] std::vector<float> solid_heights(const Level& level, const Content& content);

/// It errs toward seeing: only whole cells hide anything.
class Sight {
public:
    /// Given the level's solid_heights, hills and walls hide things too.
    Sight(const Layout& layout, const View& view, float range, std::span<const float> solid = {});

    [[nodiscard]] bool sees(const Bounds& bounds) const;
    /// The same, whichever way the eye may turn. A vast level is looked at only within the view.
    [[nodiscard]] bool could_see(const Bounds& bounds) const;
    [[nodiscard]] Vec3 eye() const { return eye_; }
    [[nodiscard]] bool sees_sky() const { return sees_sky_; }

private:
    void cast_rays(const View& view, std::span<const float> solid);
    void cast_ray(Vec2 way, float reach, std::span<const float> solid);

    const Layout& layout_;
    Vec3 eye_;
    float range_;
    bool vast_;
    /// The four sides of the view, facing in.
    std::array<glm::vec4, 4> planes_{};
    /// By cell, row by row: the height from which what stands there can be seen.
    std::vector<float> seen_from_;
    bool sees_sky_ = false;
};

} // namespace blobber::render
