// The members' hands, as the eye sees them: which are up, what they hold, and what they are doing.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

#include <span>

namespace blobber::render {

/// An arm's clip is played in this time, and its blow lands or its shot leaves at the second.
inline constexpr float SWING_SECONDS = 0.56F;
inline constexpr float CONTACT_SECONDS = 0.2F * SWING_SECONDS;

enum class Gesture : std::uint8_t {
    Attack,
    /// A blow that nothing stops.
    Miss,
    Blessing,
};

struct Swing {
    Gesture gesture{};
    /// It is the weapon itself that strikes.
    bool blow = false;
    /// Of its magic; black for none.
    Colour colour{};
    Look look{};
    /// Below zero, it waits for the one before it on its side.
    float age{};
};

struct Hand {
    Slot member{};
    ModelId model;
    Colour tint{1.0F};
    /// From -1 at the far left to 1 at the far right. Below zero it is a left hand.
    float side{};
    /// From 0 when it is out of sight, to 1.
    float raised{};
    std::optional<Swing> swing;
};

/// Where a member's card lies, from -1 at the left to 1 at the right.
[[nodiscard]] float side_of(const Party& party, Slot member);

class Hands {
public:
    /// `deed` is a member's Attack and the Events after it.
    void begin(std::span<const Event> deed, const World& world, const Content& content);
    /// After every step. `picked` is who acts, where the player has chosen.
    void observe(const World& world, const Content& content, std::optional<Slot> picked);
    void advance(float seconds);

    /// The seconds since the member's swing landed, or let go: below zero if it has yet to.
    [[nodiscard]] float since_contact(Slot member) const;
    /// The latest to swing is last.
    [[nodiscard]] const std::vector<Hand>& all() const { return hands_; }

private:
    [[nodiscard]] float goal_of(const Hand& hand) const;

    std::vector<Hand> hands_;
    /// What is held ready in a fight, at the height that it is wanted.
    std::optional<Hand> next_;
};

} // namespace blobber::render
