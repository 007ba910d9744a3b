// A passing effect. Its particles are worked out from its age, so it costs nothing until drawn.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber::render {

enum class FlourishKind : std::uint8_t {
    Sparks,
    Critical,
    Block,
    Slash,
    Dust,
    Impact,
    Burst,
    Cone,
    Ray,
    Blessing,
    Jet,
    Shimmer,
    Puff,
    Ambush,
    Crash,
    Phase,
    Alarm,
    Fright,
    Study,
    Shatter,
};

/// The light of servants.
inline constexpr Colour SPECTRAL{0.2F, 0.9F, 0.8F};

struct Flourish {
    FlourishKind kind{};
    Vec3 at{};
    /// In metres; a cone's is its width in degrees.
    float size{};
    Colour colour{};
    Look look{};
    /// Where a cone or ray ends; the head of what has crashed.
    Vec3 to = at;
    /// It begins at the party, and so is seen from inside.
    bool from_party = false;
    float age{};
    int seed{};

    /// In seconds.
    [[nodiscard]] float life() const;
};

/// What an Event looks like, if it looks like anything.
[[nodiscard]] std::vector<Flourish> flourishes_for(const Event& event, const World& world,
                                                   const Content& content);

} // namespace blobber::render
