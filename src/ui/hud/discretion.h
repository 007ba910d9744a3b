// Which Events the HUD keeps quiet about: what would give an ambush away, and what only repeats.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber::ui {

enum class Telling : std::uint8_t { InFull, NotInTheLog, OnlyInTheLog, NotAtAll };

class Discretion {
public:
    /// Give it every Event, once and in order.
    [[nodiscard]] Telling judge(const World& world, const Content& content, const Event& event);

private:
    /// Whether the same befell the same monster a moment ago.
    bool repeats(const Event& event);

    std::map<std::tuple<ActorId, EventKind, std::string>, Ticks> lately_;
    /// The log has told of its death already.
    ActorId felled_;
};

} // namespace blobber::ui
