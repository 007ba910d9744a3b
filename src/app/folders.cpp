#include "app/folders.h"

#include <SDL_filesystem.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

namespace blobber {
namespace {

namespace fs = std::filesystem;

/// From the program's folder: a build folder's, an installed copy's, and Debian's.
constexpr std::array DATA_PLACES{"share/blobber", "../share/blobber", "../share/games/blobber"};
constexpr std::array DATA_PARTS{"assets", "content", "fonts"};

/// Takes over text that SDL has made, which is UTF-8 on every system.
std::optional<fs::path> path_from_sdl(char* given) {
    const std::unique_ptr<char, decltype(&SDL_free)> text{given, SDL_free};
    if (!text) {
        return std::nullopt;
    }
    const std::string_view bytes{text.get()};
    return fs::path{std::u8string{bytes.begin(), bytes.end()}};
}

/// In a build folder it is a link, and a fault should be named where it can be mended.
fs::path part_of_the_data(const char* name) {
    std::error_code ignored;
    return fs::weakly_canonical(data_folder().value() / name, ignored);
}

} // namespace

Result<fs::path> find_data(const fs::path& beside) {
    std::string tried;
    for (const char* place : DATA_PLACES) {
        fs::path folder = (beside / place).lexically_normal();
        const auto is_there = [&](const char* part) {
            std::error_code ignored;
            return fs::is_directory(folder / part, ignored);
        };
        if (std::ranges::all_of(DATA_PARTS, is_there)) {
            return folder;
        }
        tried += "\n  " + folder.string();
    }
    return failure("Blobber cannot find its data. The folders 'assets', 'content' and 'fonts' must "
                   "all be in one of:" +
                   tried);
}

const Result<fs::path>& data_folder() {
    static const Result<fs::path> found = [] {
        const std::optional<fs::path> beside = path_from_sdl(SDL_GetBasePath());
        return beside ? find_data(*beside)
                      : failure("Blobber cannot find its data, since this system does not say "
                                "where the program is.");
    }();
    return found;
}

fs::path assets_folder() {
    static const fs::path folder = part_of_the_data("assets");
    return folder;
}

fs::path content_folder() {
    static const fs::path folder = part_of_the_data("content");
    return folder;
}

fs::path fonts_folder() {
    return part_of_the_data("fonts");
}

Result<fs::path> usual_user_folder() {
    if (const std::optional<fs::path> folder = path_from_sdl(SDL_GetPrefPath("", "blobber"))) {
        return *folder;
    }
    return failure("There is no folder to keep saves in. Name one with --user-dir.");
}

} // namespace blobber
