// The rock that a dungeon is planned in, and what is left of it.
#pragma once

#include "generate/dungeon/plan.h"

namespace blobber::generate {

/// All that is dug keeps a wall of a cell from all else.
class Site {
public:
    static constexpr Cell SIZE{120, 120};

    [[nodiscard]] bool has_room_for(const Placement& placement) const;
    /// The shortest way with at most two bends. It keeps clear of `unbuilt` too.
    [[nodiscard]] std::optional<Bends> route(const Doorway& near, const Doorway& far,
                                             const Placement* unbuilt = nullptr) const;

    void claim(const Placement& placement);
    void claim(const Passage& passage);

    /// The corners of all that is claimed.
    [[nodiscard]] std::pair<Cell, Cell> bounds() const;

private:
    [[nodiscard]] bool is_free(Cell low, Cell high) const;
    void claim(Cell low, Cell high);

    Grid<char> dug_{SIZE};
};

/// The corridor's square that lies just outside a doorway.
[[nodiscard]] Cell square_outside(const Doorway& doorway);

/// In cells, from the first square to the last.
[[nodiscard]] int length_of(const Bends& bends);
/// The leg from this bend to the next is the longest. There must be two.
[[nodiscard]] std::size_t longest_leg(const Bends& bends);
/// The most that stairs can climb on the way, between the squares at the ends of a leg.
[[nodiscard]] float most_rise(const Bends& bends);

} // namespace blobber::generate
