// Commands as JSON, by their field descriptions.
#pragma once

#include "base/result.h"
#include "base/value.h"
#include "sim/command.h"

namespace blobber {

/// The limits of a Steer's numbers.
inline constexpr int WHOLE_TURN = 36'000;
inline constexpr int STRAIGHT_UP = 9'000;
inline constexpr int FULL_STRIDE = 100;

[[nodiscard]] std::string_view kind_of(const Command& command);
[[nodiscard]] Value write_command(const Command& command);
/// Every id in the result exists, and every number is in range.
[[nodiscard]] Result<Command> read_command(const Value& document, const Content& content);

} // namespace blobber
