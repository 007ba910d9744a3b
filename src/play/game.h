// A game in progress, as one value: the World and how it is being played. A save stores this.
#pragma once

#include "content/content.h"
#include "play/hourglass.h"
#include "play/press.h"
#include "play/turn_mode.h"
#include "sim/party/care.h"

namespace blobber {

/// What the player has chosen. It shapes Commands; the rules never see it.
struct Choices {
    /// The camera. It turns freely while the clock is held, and the World learns of it later.
    Aim aim;
    /// Not yet acted on, the oldest first.
    std::vector<Press> presses;
    /// Movement that no tick has seen yet, so that a quick tap still counts.
    Stride unseen_stride;
    /// Acts next, while ready.
    std::optional<Slot> member;
    /// Gets the next spell or potion that would help them, in place of the most hurt.
    std::optional<Slot> patient;
    std::optional<Slot> caster;
    /// An index of the caster's readied spells.
    int spell{};
    /// Those who have still to attack for Everybody.
    std::vector<Slot> everybody;
    /// Asked for while nobody was ready to do it; done by the first who is.
    bool cast_next = false;
    std::optional<Need> drink_next;

    bool operator==(const Choices&) const = default;
};

struct Game {
    World world;
    GameClock clock;
    TurnMode turns;
    Choices choices;
    Hourglass hourglass;

    [[nodiscard]] bool turn_based() const { return !clock.running; }
    /// Waiting for the player, with no shot in the air and nothing asked for that could be done.
    [[nodiscard]] bool held() const;
    /// Whether someone is now ready for a spell, potion or attack that was asked for earlier.
    [[nodiscard]] bool order_due() const;
    /// Why the last action cannot be taken back now.
    [[nodiscard]] std::optional<Refusal> cannot_rewind() const;
    /// The member who is up, ready and has been so longest, unless the player picked another.
    [[nodiscard]] std::optional<Slot> acting() const;
    /// Who a heal or a healing potion would go to; nobody when all are whole.
    [[nodiscard]] std::optional<Slot> patient(const Content& content) const;
    /// Who a spell or potion with these effects would go to; nobody if it would help none.
    [[nodiscard]] std::optional<Slot> patient(const Content& content, const Effects& effects) const;
    /// Who casts when the player asks for a spell, and what.
    [[nodiscard]] std::optional<Slot> caster() const;
    [[nodiscard]] std::optional<SpellId> spell() const;

    bool operator==(const Game&) const = default;
};

/// At the start of `level`, in real time, at tick 0; with no heroes given, the ready-made party.
[[nodiscard]] Game new_game(const Content& content, const LevelId& level, std::uint64_t seed,
                            std::span<const Hero> heroes = {});

} // namespace blobber
