// The reference of every content field, from the descriptions that the loader uses.
#pragma once

#include <string>

namespace blobber {

/// The text of docs/content-fields.md.
[[nodiscard]] std::string content_manual();

} // namespace blobber
