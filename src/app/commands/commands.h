// What each command of the executable does, once its arguments are understood.
#pragma once

#include "app/launch.h"

namespace blobber {

/// What a window shows first, in place of the main menu.
struct Opening {
    /// The window closes when it ends.
    std::optional<std::filesystem::path> replay;
    /// The editors, on this mod; if it is empty, on one in the user folder.
    std::optional<std::filesystem::path> mod;
};
/// Opens a window, and plays until the player quits.
Exit play_in_window(Content content, Launch launch, const Console& console,
                    const Opening& opening = {});

Exit verify_replay(const Content& content, const std::filesystem::path& file,
                   const Console& console);

struct FilmOptions {
    std::string replay;
    std::string out;
    /// Frames a second.
    int rate = 30;
};
Exit film_replay(const Content& content, const Launch& launch, const FilmOptions& options,
                 const Console& console);

struct ScriptOptions {
    /// `-` is standard input.
    std::string file;
    bool show = false;
};
Exit run_script(Content content, Launch launch, const ScriptOptions& options,
                const Console& console);

/// The content and the mods, and the clocks that each declares.
Exit check_content(const Launch& launch, const Console& console);
/// Anyone's clocks.json, with the chapters beside it.
Exit check_clocks(const std::filesystem::path& path, const Console& console);

struct FormatOptions {
    /// Files, and folders laid out like content/.
    std::vector<std::string> paths;
    /// It only says which files would change.
    bool check = false;
};
Exit format_content(const FormatOptions& options, const Console& console);

[[nodiscard]] std::vector<std::string> dump_kinds();
/// `kind` is one of dump_kinds().
Exit dump(const Content& content, std::string_view kind, const Console& console);

struct BotRun {
    bool turn_based = false;
    /// A class for each member; empty for the ready-made party.
    std::vector<std::string> classes;
    /// Without one, the first.
    std::optional<std::string> level;
    /// It plays on to the ending, and does not stop as it leaves the level.
    bool campaign = false;
    /// With a number, it goes down the first descent until it has left so many floors behind.
    std::optional<int> floors;
    std::string difficulty = "normal";
};
Exit play_by_bot(const Content& content, Launch launch, const BotRun& run, const Console& console);

struct BalanceOptions {
    /// A type of monster; without one, every boss.
    std::optional<std::string> boss;
    int fights = 10;
};
Exit report_balance(const Content& content, const Launch& launch, const BalanceOptions& options,
                    const Console& console);

} // namespace blobber
