// A Game as a save document, and back.
#pragma once

#include "play/game.h"
#include "save/header.h"
#include "save/migrations.h"

namespace blobber {

[[nodiscard]] Value to_save(const Game& game, const Content& content, SaveLabel label = {});

/// Builds and checks a whole Game from a save of any version. `file` only names it in faults.
[[nodiscard]] tl::expected<Game, Faults> from_save(Value document, const std::string& file,
                                                   const Content& content);

/// The header of a save of any version, if that much can be read.
[[nodiscard]] std::optional<SaveHeader> read_header(Value document);

/// Every field of today's format, as Markdown.
[[nodiscard]] std::string save_manual();

} // namespace blobber
