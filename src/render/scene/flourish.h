// A passing effect. Its particles are worked out from its age, so it costs nothing until drawn.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber::render {

enum class FlourishKind : std::uint8_t { Sparks, Slash, Impact, Dust, Burst, Jet, Shimmer, Puff };

struct Flourish {
    FlourishKind kind{};
    Vec3 at{};
    /// In metres.
    float size{};
    Colour colour{};
    float age{};
    int seed{};

    /// In seconds.
    [[nodiscard]] float life() const;
};

/// What an Event looks like, if it looks like anything.
[[nodiscard]] std::optional<Flourish> flourish_for(const Event& event, const World& world,
                                                   const Content& content);

} // namespace blobber::render
