// Which screen a press or an Event calls for.
#pragma once

#include "ui/hud/hud.h"
#include "ui/party/party_screens.h"

namespace blobber::ui {

/// For a press in the world; null if none asks for a screen.
[[nodiscard]] std::unique_ptr<Screen> asked_screen(const MenuInput& input, PartyMemory& party);

/// That of a fixture which the party has used; null for any other Event. A talk leaves its last
/// words to `hud`.
[[nodiscard]] std::unique_ptr<Screen> fixture_screen(const World& world, const Content& content,
                                                     const Event& event, PartyMemory& party,
                                                     Hud& hud);

/// A fixture's own effects can carry the party off as it is used, and it then opens no screen.
[[nodiscard]] bool carry_off(std::span<const Event> events);

/// The texts of the notes among them, in order.
[[nodiscard]] std::vector<std::string> notes_in(std::span<const Event> events);

/// The pages of a victory: its own words, and then each note that came with it.
[[nodiscard]] std::vector<std::string> ending_in(std::span<const Event> events);

} // namespace blobber::ui
