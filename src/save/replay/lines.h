// The lines of a replay file, which docs/replays.md describes: written, and read back.
#pragma once

#include "base/result.h"
#include "base/value.h"
#include "play/change.h"

namespace blobber::replay {

inline constexpr std::string_view FIRST_LINE = "blobber-replay 1";

/// Each later line begins with one of these words.
namespace word {
inline constexpr std::string_view GAME = "game";
inline constexpr std::string_view TICK = "t";
inline constexpr std::string_view FLUSH_TICK = "f";
inline constexpr std::string_view STEER = "s";
inline constexpr std::string_view COMMAND = "c";
inline constexpr std::string_view HASH = "hash";
inline constexpr std::string_view TURNS = "turn-based";
inline constexpr std::string_view REAL_TIME = "real-time";
inline constexpr std::string_view END = "end";
} // namespace word

/// Stands for the pulse of a step in which the program crashed.
inline constexpr std::string_view NO_PULSE = "----";

/// What a game was played with. The same steps make the same World only under the same provenance.
struct Provenance {
    std::string build;
    /// A digest of every definition.
    std::string content;
    std::vector<std::string> mods;

    [[nodiscard]] static Provenance of(const Content& content, std::string build);
};
void describe(Fields& fields, Provenance& provenance);

/// Four hexadecimal digits from what moves most often. Unlike `hash` it is quick enough for every
/// step, and means the same in every build.
[[nodiscard]] std::string pulse(const World& world);

/// A step's line, up to the space before its pulse.
[[nodiscard]] std::string step_text(const Change& change);
[[nodiscard]] Result<Change> parse_step(std::string_view text, const Content& content);

/// "a tick", "the command \"attack\"" and so on, for messages.
[[nodiscard]] std::string name_of(const Change& change);

} // namespace blobber::replay
