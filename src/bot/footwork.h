// Where the bot puts its feet in a fight: out of what is about to be struck, or away from the foe.
#pragma once

#include "content/content.h"
#include "sim/monster/danger.h"

namespace blobber {

/// The ground that monsters have marked, or have left burning.
class Threats {
public:
    Threats(const World& world, const Content& content);

    /// Whether a party standing there would be struck. A wall shields it from all but a rush.
    [[nodiscard]] bool cover(Vec3 feet) const;

    /// The way to the nearest ground that would not be, as a unit vector; nothing if none is near.
    [[nodiscard]] std::optional<Vec2> way_out() const;

private:
    struct Threat {
        Danger danger;
        /// Where it strikes from.
        Vec3 source{};
    };

    const World& world_;
    const Content& content_;
    std::vector<Threat> threats_;
};

/// The open way that best keeps its distance from all who hunt it, as a unit vector; nothing if
/// they are far enough off.
[[nodiscard]] std::optional<Vec2> way_to_kite(const World& world, const Content& content);

} // namespace blobber
