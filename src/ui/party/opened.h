// The screens of the fixtures that the party looks into.
#pragma once

#include "ui/party/party_screens.h"

namespace blobber::ui {

/// Closes the screen if the party is no longer beside the fixture, and answers whether it did.
[[nodiscard]] bool close_if_left(Stage& stage, std::optional<LevelId>& opened_in,
                                 const FixtureId& fixture);

[[nodiscard]] std::unique_ptr<Screen> chest_screen(PartyMemory& memory, FixtureId chest);
[[nodiscard]] std::unique_ptr<Screen> shop_screen(PartyMemory& memory, FixtureId shop);
[[nodiscard]] std::unique_ptr<Screen> buy_back_screen(PartyMemory& memory, FixtureId shop);

} // namespace blobber::ui
