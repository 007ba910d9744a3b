// Each line of a script works or fails with a cause, and none writes outside the user folder.
#include "app/script/interpreter.h"
#include "base/text.h"
#include "fuzz/fuzzing.h"
#include "support/fixtures.h"

#include <SDL_video.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cstdlib>
#include <sstream>

namespace blobber::fuzzing {
namespace {

namespace fs = std::filesystem;

constexpr int MOST_LINES = 60;

/// The only place that the present script may write in.
fs::path& pen() {
    static fs::path folder;
    return folder;
}

void require_penned(const char* path) {
    const std::string whole = (fs::absolute(path) / "").lexically_normal();
    require(!pen().empty() && whole.starts_with((pen() / "").string()),
            "a script writes only in its user folder, and not " + whole);
}

/// A line may rightly ask for days of play. Such a one is made short, or empty.
std::string brief(std::string line) {
    std::string bare = line;
    std::erase(bare, '"');
    const auto has = [&](const char* word) { return bare.find(word) != std::string::npos; };
    if (!has("ticks") && !has("frames") && !has("until")) {
        return line;
    }
    int digits = 0;
    std::erase_if(line,
                  [&](char letter) { return letter >= '0' && letter <= '9' && ++digits > 2; });
    return has("held") ? "" : line;
}

} // namespace

void fuzz(std::string_view bytes) {
    const test::Folder user;
    pen() = user.path().lexically_normal();
    const Launch launch{.seed = 1, .user_folder = user.path()};
    std::ostringstream out;
    std::unique_ptr<Display> display;
    const auto loop =
        MainLoop::create(test::content(), launch, Hands::Pretend, Sound::Off, out).value();
    script::Interpreter interpreter{*loop, launch, display, out};
    std::istringstream lines{plain_text(bytes)};
    std::string line;
    for (int count = 0; count < MOST_LINES && std::getline(lines, line); ++count) {
        const Result<> done = interpreter.run_line(brief(line));
        require(done || !done.error().empty(), "a failure has a cause");
    }
}

} // namespace blobber::fuzzing

// These stand in for the libraries' own, however a script comes to reach them. Without a window,
// `screenshot` fails before it names its file. Every other file begins as a folder or a temporary.
// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {

SDL_Window* SDL_CreateWindow(const char* /*title*/, int /*x*/, int /*y*/, int /*width*/,
                             int /*height*/, Uint32 /*flags*/) {
    return nullptr;
}

int mkdir(const char* path, mode_t mode) noexcept {
    blobber::fuzzing::require_penned(path);
    return mkdirat(AT_FDCWD, path, mode);
}

int mkstemp(char* pattern) {
    blobber::fuzzing::require_penned(pattern);
    return mkostemp(pattern, 0);
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
