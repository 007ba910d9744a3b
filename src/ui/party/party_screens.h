// The screens in which the party's things are handled.
#pragma once

#include "ui/screens/screen.h"

namespace blobber::ui {

/// In the order of the strip.
enum class PartyTab : std::uint8_t {
    Inventory,
    Character,
    SpellBook,
    Crafting,
    Map,
    Bestiary,
    Journal
};

/// What these screens keep while they are closed. It is not saved.
struct PartyMemory {
    PartyMemory() = default;
    /// As a game is entered: nothing that the party has is new.
    explicit PartyMemory(const Party& party);

    /// All that the party has counts as seen.
    void see(const Party& party);

    /// The chosen member.
    Slot hero{};
    /// Indices of the pack's filters and orders.
    int filter{};
    int order{};
    /// The quest that the player picked to follow, if any.
    QuestId followed;
    /// How many of each stack the player has seen in the pack.
    std::map<StackId, int> seen;
};

/// They need a game, and `memory` must outlive them. The first has its open tab's name.
[[nodiscard]] std::unique_ptr<Screen> party_screen(PartyMemory& memory, PartyTab tab);
/// For the Event `Opened`: a chest's screen or a shop's, whichever the fixture is.
[[nodiscard]] std::unique_ptr<Screen> opened_screen(PartyMemory& memory, const Content& content,
                                                    const World& world, const FixtureId& fixture);

} // namespace blobber::ui
