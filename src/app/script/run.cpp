// `blobber script`: reads lines from a file or from standard input, and runs each as it comes.
#include "app/commands/commands.h"
#include "app/script/interpreter.h"
#include "app/temporary_folder.h"
#include "base/files.h"
#include "base/text.h"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

namespace blobber {
namespace {

constexpr std::size_t LONGEST_SCRIPT_LINE = std::size_t{1} << 20U;

Result<> run_lines(script::Interpreter& interpreter, std::istream& lines, std::string_view file) {
    std::string line;
    for (int number = 1; read_line(lines, line, LONGEST_SCRIPT_LINE); ++number) {
        if (line.size() > LONGEST_SCRIPT_LINE) {
            return failure(fmt::format("{}:{}: this line is longer than the limit of {} bytes",
                                       file, number, LONGEST_SCRIPT_LINE));
        }
        // Standard input cannot be cleaned ahead of time.
        const std::string clean = plain_text(line);
        if (const Result<> done = interpreter.run_line(clean.substr(0, clean.find('\n'))); !done) {
            return failure(fmt::format("{}:{}: {}", file, number, done.error()));
        }
    }
    return {};
}

Result<> run_from(std::istream& lines, Content content, const Launch& launch,
                  const ScriptOptions& options, const Console& console) {
    std::unique_ptr<Display> display;
    if (options.show) {
        auto opened = Display::open(launch, Visibility::OnScreen);
        if (!opened) {
            return failure(opened.error());
        }
        display = std::move(*opened);
    }
    // Naming a driver is how a script's sound is captured.
    const bool heard = options.show || std::getenv("SDL_AUDIODRIVER") != nullptr;
    const Sound sound = heard ? Sound::On : Sound::Off;
    return MainLoop::create(std::move(content), launch, Hands::Pretend, sound, console.err)
        .and_then([&](const std::unique_ptr<MainLoop>& loop) {
            script::Interpreter interpreter{*loop, launch, display, console.out};
            return loop->end(run_lines(interpreter, lines, options.file));
        });
}

} // namespace

Exit run_script(Content content, Launch launch, const ScriptOptions& options,
                const Console& console) {
    const bool is_piped = options.file == "-";
    const Result<std::string> bytes = is_piped ? "" : read_file(options.file);
    if (!bytes) {
        return fail(console, fmt::format("{}: {}", options.file, bytes.error()));
    }
    const TemporaryFolder temporary;
    if (launch.user_folder.empty()) {
        launch.user_folder = temporary.path();
    }
    launch.seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    std::istringstream file{plain_text(*bytes)};
    const Result<> done =
        run_from(is_piped ? console.in : file, std::move(content), launch, options, console);
    return done ? Exit::Done : fail(console, done.error());
}

} // namespace blobber
