// The saves of a user folder, in the words and pictures that the screens show.
#pragma once

#include "ui/save_card.h"

namespace blobber {

/// The latest first.
[[nodiscard]] ui::SaveCards save_cards(const Content& content,
                                       const std::filesystem::path& user_folder);

} // namespace blobber
