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
    Fall,
};

/// What flies from a wound.
enum class Matter : std::uint8_t { Magic, Liquid, Chips, Sparks };

/// By its colour: what has a channel at full strength glows, and what is pale is dry.
[[nodiscard]] Matter matter_of(Colour blood);

/// The light of servants.
inline constexpr Colour SPECTRAL{0.2F, 0.9F, 0.8F};

struct Flourish {
    FlourishKind kind{};
    Vec3 at{};
    /// In metres; a cone's is its width in degrees, and a wound's its force.
    float size{};
    Colour colour{};
    Look look{};
    /// Where a cone or ray ends; the head of what has crashed; the floor under a wound.
    Vec3 to = at;
    /// It begins at the party, and so is seen from inside.
    bool from_party = false;
    Matter matter{};
    /// Of the member who made it, as in Hand.
    float side{};
    /// Below zero, the swing that makes it has still to land.
    float age{};
    int seed{};

    /// In seconds.
    [[nodiscard]] float life() const;
};

/// What an Event looks like, if it looks like anything.
[[nodiscard]] std::vector<Flourish> flourishes_for(const Event& event, const World& world,
                                                   const Content& content);

} // namespace blobber::render
