// Games to save, and short ways there and back.
#pragma once

#include "base/json.h"
#include "save/format.h"
#include "support/table.h"

namespace blobber::test {

/// Throws the first fault.
[[nodiscard]] Game loaded(const Value& document, const Content& into = content());
/// Through the text of a save.
[[nodiscard]] Game reloaded(const Game& game, const Content& into = content());
/// The first fault, or nothing if it loads.
[[nodiscard]] std::string fault_in(const Value& document, const Content& into = content());

/// Replaces what is at a path such as `sections/party/yaw`, which must exist.
void edit(Value& document, std::string_view path, std::string_view json);

/// Blows, arrows and spells against a party that cannot be harmed.
[[nodiscard]] Table melee_and_missiles();
/// A fight with something in every section: a servant, a patch, a pile, a body, a keycard.
[[nodiscard]] Game game_with_everything();

} // namespace blobber::test
