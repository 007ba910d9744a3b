// The history of the save format, as the steps that bring an old file up to date.
#pragma once

#include "base/value.h"

#include <tl/expected.hpp>

#include <array>

namespace blobber {

/// Brings a whole file forward by one version, from the file and its own frozen tables alone. It
/// must bear any JSON: what it cannot make sense of, it leaves for loading to refuse.
using Migration = void (*)(Value& save);

/// Adds the header, and gives the party classes, skills and items with ids.
void migrate_to_format_2(Value& save);
/// Adds the timers of events, the camp, the hourglass, and movement not yet acted on.
void migrate_to_format_3(Value& save);
/// Gives monsters moods, routes and phases, and adds lore, talk, quests, map notes and buy-back.
void migrate_to_format_4(Value& save);
/// Adds the floor of a descent, and how deep the party has been.
void migrate_to_format_5(Value& save);

/// The first leads from format 1 to format 2, and so on. Only ever append.
inline constexpr std::array<Migration, 4> MIGRATIONS{migrate_to_format_2, migrate_to_format_3,
                                                     migrate_to_format_4, migrate_to_format_5};

inline constexpr int SAVE_VERSION = MIGRATIONS.size() + 1;

[[nodiscard]] bool is_from_a_newer_game(const Value& save);

/// The save in today's format. `file` only names it in the Fault.
[[nodiscard]] tl::expected<Value, Fault> migrated(Value save, const std::string& file);

} // namespace blobber
