// How the program was started, and the content that follows from that.
#pragma once

#include "app/folders.h"
#include "base/result.h"
#include "base/value.h"
#include "content/content.h"
#include "render/renderer.h"

#include <filesystem>
#include <iosfwd>

namespace blobber {

/// Results go to `out` and messages to `err`.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

enum class Exit : std::uint8_t { Done, Failed, WrongUsage };

/// Prints the message, for a command that ends because of it.
Exit fail(const Console& console, std::string_view why);

/// Of a picture, in pixels.
inline constexpr glm::ivec2 SMALLEST_SIZE{160, 120};
inline constexpr int LARGEST_SIDE = 8192;

/// The options that every command takes.
struct Launch {
    /// For whatever must be repeatable: scripts, the bot and benchmarks.
    static constexpr std::uint64_t DEFAULT_SEED = 1;

    /// Without one, each new game takes a fresh seed.
    std::optional<std::uint64_t> seed;
    std::filesystem::path user_folder;
    std::vector<std::filesystem::path> mods;
    /// Where every game played is recorded; empty for nowhere.
    std::filesystem::path record;
    glm::ivec2 size{1280, 720};
    std::optional<Quality> quality;
};

[[nodiscard]] std::string lines_of(const Faults& faults);

/// The game's content with each `--mod` laid over it. The error has a line for each fault.
[[nodiscard]] Result<Content> load_game_content(const Launch& launch);

} // namespace blobber
