// The screens of the fixtures that the party looks into.
#pragma once

#include "ui/party/party_screens.h"

namespace blobber::ui {

[[nodiscard]] std::unique_ptr<Screen> chest_screen(PartyMemory& memory, FixtureId chest);
[[nodiscard]] std::unique_ptr<Screen> shop_screen(PartyMemory& memory, FixtureId shop);

} // namespace blobber::ui
