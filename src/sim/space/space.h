// The present level as it stands: its rock, and its obstacles where their fixtures have put them.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

class Space {
public:
    Space(const World& world, const Content& content)
        : layout_{level_of(world, content).layout}, state_{world.here()} {}
    Space(const Layout& layout, const LevelState& state) : layout_{layout}, state_{state} {}

    [[nodiscard]] const Layout& layout() const { return layout_; }

    /// The solid of an obstacle where it is now; nothing for a door that stands open.
    [[nodiscard]] std::optional<Solid> solid(int obstacle) const;

    /// The part of the way, from 0 to 1, at which a line first meets rock or an obstacle.
    [[nodiscard]] std::optional<float> first_hit(Vec3 from, Vec3 to) const;
    [[nodiscard]] bool clear(Vec3 from, Vec3 to) const { return !first_hit(from, to); }

private:
    const Layout& layout_;
    const LevelState& state_;
};

} // namespace blobber
