// Checks at the start for every picture that the interface may come to show.
#pragma once

#include "base/result.h"
#include "content/content.h"

#include <filesystem>

namespace blobber::ui {

/// Names the first file that is missing, of the skin and of the content's portraits and icons.
[[nodiscard]] Result<> check_pictures(const Content& content, const std::filesystem::path& assets);

} // namespace blobber::ui
