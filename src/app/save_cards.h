// The saves of a user folder, in the words and pictures that the screens show.
#pragma once

#include "save/catalogue.h"
#include "ui/save_card.h"

namespace blobber {

/// The latest first.
[[nodiscard]] ui::SaveCards save_cards(const Content& content,
                                       const std::filesystem::path& user_folder);

/// Enough to know it by: "Quicksave, The Undercroft, 3 May 2026, 14:05".
[[nodiscard]] std::string summary_of(const SaveEntry& entry);

} // namespace blobber
