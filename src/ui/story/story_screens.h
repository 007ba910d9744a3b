// The screens of people, waystones and descents.
#pragma once

#include "ui/hud/speeches.h"
#include "ui/party/party_screens.h"

namespace blobber::ui {

/// For the Event `Greeted`. An answer that ends the talk goes to `last_words`, to be read in the
/// world. `memory` must outlive the result.
[[nodiscard]] std::unique_ptr<Screen> talk_screen(PartyMemory& memory, FixtureId person,
                                                  std::function<void(Speech)> last_words);

/// For the Event `Waystone`.
[[nodiscard]] std::unique_ptr<Screen> waystone_screen(FixtureId stone);

/// For the Event `Brink`.
[[nodiscard]] std::unique_ptr<Screen> descent_screen(FixtureId head);

} // namespace blobber::ui
