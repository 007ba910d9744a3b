// A Game as a save document, and back.
#pragma once

#include "base/value.h"
#include "play/game.h"

#include <tl/expected.hpp>

namespace blobber {

inline constexpr int SAVE_VERSION = 1;

[[nodiscard]] Value to_save(const Game& game, const Content& content);

/// `file` only names the document in faults.
[[nodiscard]] tl::expected<Game, Faults> from_save(const Value& document, const std::string& file,
                                                   const Content& content);

} // namespace blobber
