// Taking an action back. There are no rules for undoing: the hourglass keeps copies of the World.
#pragma once

#include "sim/command.h"

#include <memory>

namespace blobber {

/// The game as it stood just before a member acted.
struct Moment {
    std::shared_ptr<const World> world;
    Aim camera;
    Slot member{};
};

struct Hourglass {
    /// So much game time puts an action beyond its reach, so a slip cannot undo a journey.
    static constexpr Ticks REACH{std::int64_t{60} * TICKS_PER_SECOND};

    /// They belong to no World, so they never go back. A full rest restores them.
    int charges{};
    /// The latest last, and no more than could be returned to. They are not saved.
    std::vector<Moment> moments;

    /// Before the Command is carried out. Only one that takes a member's turn leaves a Moment.
    void keep(const World& world, Aim camera, const Command& command);
    void forget_before(Ticks time);
    /// Spends a charge on the latest Moment. There must be one.
    [[nodiscard]] Moment turn();

    bool operator==(const Hourglass& other) const { return charges == other.charges; }
};

} // namespace blobber
