// Reads the source, to hold the layers apart, the mode out of the rules, and POSIX in one folder.
#include "support/places.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Words = std::vector<std::string_view>;

/// The layers that each layer stands on directly.
const std::map<std::string_view, Words> STANDS_ON = {
    {"base", {}},
    {"content", {"base"}},
    {"generate", {"content"}},
    {"sim", {"generate"}},
    {"play", {"sim"}},
    {"save", {"play"}},
    {"bot", {"play"}},
    {"input", {"base"}},
    {"render", {"sim"}},
    {"audio", {"sim"}},
    {"ui", {"play", "input", "render", "audio"}},
    {"editor", {"ui"}},
    {"app", {"save", "bot", "editor"}},
};

/// Headers and functions that reach a device or the wall clock.
const Words OUTSIDE_WORLD = {"SDL_",          "<SDL",          "<epoxy/",      "<GL/",
                             "<imgui",        "ImGui::",       "<chrono>",     "<ctime>",
                             "<time.h>",      "<sys/time.h>",  "system_clock", "steady_clock",
                             "random_device", "system/usage.h"};

/// All that asks the operating system for more than the standard library and SDL can.
constexpr std::string_view SYSTEM_FOLDER = "base/system/posix/";
/// How a library's header begins. Any other that ends in `.h` is taken to be the system's.
const Words LIBRARY_HEADERS = {
    "SDL",        "backends/imgui", "cmark.h",         "epoxy/", "fmt/",        "freetype/",
    "ft2build.h", "imgui",          "meshoptimizer.h", "stb_",   "tiny_gltf.h", "xxhash.h"};
/// These come with standard headers too.
const Words SYSTEM_CALLS = {"localtime_r", "gmtime_r", "sigaction",  "setenv(",
                            "mkstemp",     "mkdtemp",  "popen(",     "\"/proc/",
                            "\"/dev/",     "\"/tmp",   SYSTEM_FOLDER};

const Words NAMES_OF_THE_MODE = {"TurnMode",   "turn_mode",     "TURN_MODE", "TurnBased",
                                 "turn_based", "turn-based",    "RealTime",  "real_time",
                                 "real-time",  "playback_rate", "GameClock"};

/// A generated floor is not among the content's levels: `level_of` finds both kinds.
const Words LOOKUPS_THAT_MISS_A_FLOOR = {"levels.at(world.level)", "levels.at(world().level)",
                                         "levels.at(page.world.level)",
                                         "levels.at(now.world.level)"};

/// The last bit of these depends on the compiler and the library: `base/trigonometry.h` has ours.
const Words INEXACT_FUNCTIONS = {"::sin(", "::cos(", "::tan(", "::asin(", "::acos(",
                                 "::atan", "::pow(", "::exp(", "::hypot("};

bool may_include(std::string_view layer, std::string_view other) {
    if (layer == other) {
        return true;
    }
    for (const std::string_view below : STANDS_ON.at(layer)) {
        if (may_include(below, other)) {
            return true;
        }
    }
    return false;
}

/// Whether the layer must work with no window, device or wall clock.
bool is_pure(std::string_view layer) {
    return may_include("save", layer) || may_include("bot", layer);
}

std::string_view first_folder(std::string_view path) {
    return path.substr(0, path.find('/'));
}

bool includes_a_system_header(std::string_view code) {
    constexpr std::string_view OPENING = "#include <";
    if (!code.starts_with(OPENING) || code.find(".h>") == std::string_view::npos) {
        return false;
    }
    const std::string_view name = code.substr(OPENING.size());
    return !STANDS_ON.contains(first_folder(name)) &&
           std::ranges::none_of(LIBRARY_HEADERS,
                                [&](std::string_view start) { return name.starts_with(start); });
}

/// What one line of code, without its comment, does that its file may not.
std::vector<std::string> line_faults(std::string_view path, std::string_view code) {
    const std::string_view layer = first_folder(path);
    std::vector<std::string> found;
    const auto forbid = [&](const Words& words, const std::string& what) {
        for (const std::string_view word : words) {
            if (code.find(word) != std::string_view::npos) {
                found.push_back(what + ": " + std::string(word));
            }
        }
    };
    if (code.starts_with("#include")) {
        const std::size_t opening = code.find_first_of("\"<");
        const std::string_view folder = first_folder(code.substr(opening + 1));
        const bool is_ours = code.at(opening) == '"' || STANDS_ON.contains(folder);
        if (is_ours && !may_include(layer, folder)) {
            found.push_back("includes what it does not stand on: " + std::string(folder));
        }
    }
    if (path.starts_with(SYSTEM_FOLDER)) {
        return found;
    }
    if (includes_a_system_header(code)) {
        found.push_back("asks the system, which is for base/system: " + std::string(code));
    }
    forbid(SYSTEM_CALLS, "asks the system, which is for base/system");
    if (is_pure(layer)) {
        forbid(OUTSIDE_WORLD, "reaches the outside world");
    }
    if (is_pure(layer) && layer != "base") {
        forbid(INEXACT_FUNCTIONS, "would differ between builds");
    }
    forbid(LOOKUPS_THAT_MISS_A_FLOOR, "would miss a generated floor; use level_of");
    if (layer == "sim") {
        forbid(NAMES_OF_THE_MODE, "names the mode");
    }
    return found;
}

/// Every fault in a file, as "PATH:LINE: why". The path starts below src/.
std::vector<std::string> faults(const std::string& path, const std::string& text) {
    if (!STANDS_ON.contains(first_folder(path))) {
        return {path + ": is in no layer"};
    }
    std::vector<std::string> found;
    std::istringstream lines(text);
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        for (const std::string& why : line_faults(path, line.substr(0, line.find("//")))) {
            found.push_back(path + ":" + std::to_string(number) + ": " + why);
        }
    }
    return found;
}

TEST(Layers, EverySourceFileKeepsToItsLayer) {
    const auto source = blobber::test::in_source("src");
    std::set<std::string> layers_read;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source)) {
        if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") {
            continue;
        }
        const std::string path = entry.path().lexically_relative(source).generic_string();
        std::ostringstream text;
        text << std::ifstream(entry.path()).rdbuf();
        EXPECT_THAT(faults(path, text.str()), IsEmpty());
        layers_read.emplace(first_folder(path));
    }
    EXPECT_TRUE(layers_read.contains("sim"));
}

TEST(Layers, AnIncludeMayPointDownAnyDistance) {
    EXPECT_THAT(faults("ui/hud.cpp", "#include \"base/ticks.h\"\n#include <imgui.h>"), IsEmpty());
}

TEST(Layers, AnIncludeThatPointsUpOrSidewaysIsCaught) {
    EXPECT_THAT(faults("sim/melee.cpp", "\n#include \"play/game.h\""),
                ElementsAre("sim/melee.cpp:2: includes what it does not stand on: play"));
    EXPECT_THAT(faults("bot/bot.h", "#include <save/file.h>"), ElementsAre(HasSubstr("save")));
    EXPECT_THAT(faults("sim/a.h", "#include \"../play/game.h\""), ElementsAre(HasSubstr("..")));
}

TEST(Layers, ADeviceOrTheWallClockInALowerLayerIsCaught) {
    for (const std::string header : {"<SDL.h>", "<epoxy/gl.h>", "<imgui.h>", "<chrono>"}) {
        EXPECT_THAT(faults("bot/bot.cpp", "#include " + header),
                    ElementsAre(HasSubstr("outside world")));
    }
}

TEST(Layers, PosixOutsideItsFolderIsCaught) {
    for (const std::string code : {"#include <unistd.h>", "#include <sys/stat.h>",
                                   "#include \"base/system/posix/descriptors.h\"",
                                   "localtime_r(&when, &local);", "read(\"/proc/self/exe\");"}) {
        EXPECT_THAT(faults("app/log.cpp", code), ElementsAre(HasSubstr("asks the system")));
        EXPECT_THAT(faults("base/system/dates.h", code), ElementsAre(HasSubstr("asks the system")));
        EXPECT_THAT(faults("base/system/posix/dates.cpp", code), IsEmpty());
    }
    EXPECT_THAT(faults("sim/tick.cpp", "#include \"base/system/usage.h\""),
                ElementsAre(HasSubstr("outside world")));
}

TEST(Layers, ARuleThatAsksForTheModeIsCaught) {
    EXPECT_THAT(faults("sim/trap.cpp", "if (world.turn_based) {"),
                ElementsAre(HasSubstr("names the mode")));
    EXPECT_THAT(faults("play/game.cpp", "if (game.turn_based) {"), IsEmpty());
}

TEST(Layers, LookingForThePresentLevelInTheContentIsCaught) {
    EXPECT_THAT(faults("ui/map.cpp", "draw(content.levels.at(world.level));"),
                ElementsAre(HasSubstr("use level_of")));
}

TEST(Layers, ARuleThatTakesTheLibrarysSineIsCaught) {
    EXPECT_THAT(faults("sim/arc.cpp", "return std::sin(angle);"),
                ElementsAre(HasSubstr("between builds")));
    EXPECT_THAT(faults("render/sky.cpp", "return std::sin(angle);"), IsEmpty());
}

TEST(Layers, AFolderThatIsNoLayerIsCaught) {
    EXPECT_THAT(faults("misc/helpers.h", ""), ElementsAre(HasSubstr("no layer")));
}

} // namespace
