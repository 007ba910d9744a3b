// A held Attack or Wait, which repeats for each member as they become ready.
#pragma once

#include "content/content.h"
#include "play/press.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber {

class Repeat {
public:
    /// A press this short is a tap. While the clock waits for the player, a tap acts for one member
    /// only; no tick passes meanwhile, so the pause changes nothing in the World.
    static constexpr int TAP_STEPS = 15;

    /// Both pass over a Press that does not repeat.
    void begin(Press press, const World& world, const Content& content);
    void end(Press press);
    void count_step() { steps_ = std::min(steps_ + 1, TAP_STEPS); }
    void outlast_tap() { steps_ = TAP_STEPS; }

    /// Ends a held Wait when a monster has come in reach or starts a wind-up, or a member is hurt.
    void watch(const World& world, const Content& content, std::span<const Event> events);

    /// Of two, the later pressed.
    [[nodiscard]] std::optional<Press> held() const {
        return held_.empty() ? std::nullopt : std::optional{held_.back()};
    }
    [[nodiscard]] bool may_be_a_tap() const { return held() && steps_ < TAP_STEPS; }

private:
    std::vector<Press> held_;
    int steps_{};
    int monsters_in_reach_{};
};

} // namespace blobber
