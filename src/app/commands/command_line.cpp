// Understands the arguments, and starts the command that they name.
#include "app/commands/command_line.h"

#include "app/bench/bench.h"
#include "app/commands/commands.h"
#include "app/commands/level_arguments.h"
#include "app/mods.h"
#include "app/numbers.h"
#include "app/soak/arguments.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace blobber {
namespace {

/// Frames a second. A slower frame would be more steps than the main loop catches up on.
constexpr int SLOWEST_FILM = 10;
constexpr int FASTEST_FILM = 240;
constexpr int LARGEST_CROWD = 10'000;

const std::map<std::string, Quality> QUALITIES{
    {"low", Quality::Low}, {"medium", Quality::Medium}, {"high", Quality::High}};

struct Arguments {
    Launch launch;
    ScriptOptions script;
    std::string replay;
    bool verify = false;
    std::optional<std::string> film;
    int film_rate = FilmOptions{}.rate;
    std::optional<std::string> clocks_path;
    std::string dump_kind;
    std::string bot_mode = "real-time";
    std::string bot_goal = "first-dungeon";
    int bot_floors = 3;
    BotRun bot;
    BalanceOptions balance;
    BenchOptions bench;
    LevelArguments levels;
    FormatOptions format;
    SoakOptions soak;
    std::string edited;
};

std::uint64_t parse_seed(const std::string& text) {
    if (const auto seed = parse_number<std::uint64_t>(text, 0, UINT64_MAX)) {
        return *seed;
    }
    throw CLI::ValidationError{
        "--seed", fmt::format("'{}' is not a whole number from 0 to {}", text, UINT64_MAX)};
}

glm::ivec2 parse_size(std::string_view text) {
    const std::size_t cross = text.find('x');
    const auto width = parse_number(text.substr(0, cross), SMALLEST_SIZE.x, LARGEST_SIDE);
    const auto height = parse_number(text.substr(cross + 1), SMALLEST_SIZE.y, LARGEST_SIDE);
    if (cross != std::string_view::npos && width && height) {
        return {*width, *height};
    }
    throw CLI::ValidationError{"--size",
                               fmt::format("'{0}' is not a size from {1}x{2} to {3}x{3}", text,
                                           SMALLEST_SIZE.x, SMALLEST_SIZE.y, LARGEST_SIDE)};
}

void add_options(CLI::App& app, Launch& launch) {
    const auto add = [&](const char* name, const char* type, const char* help,
                         const std::function<void(const std::string&)>& take) {
        return app.add_option_function(name, take, help)->type_name(type)->trigger_on_parse();
    };
    add("--seed", "N", "Seeds the dice of each new game",
        [&](const std::string& text) { launch.seed = parse_seed(text); });
    add("--user-dir", "DIR", "Where saves and settings are kept",
        [&](const std::string& text) { launch.user_folder = text; });
    add("--mod", "DIR", "Lays a folder of content over the game's; may be repeated",
        [&](const std::string& text) { launch.mods.emplace_back(text); });
    add("--record", "FILE", "Writes a replay of all that a window, a script or the bot plays",
        [&](const std::string& text) { launch.record = text; });
    add("--size", "WxH", "The size of the window and of screenshots (1280x720)",
        [&](const std::string& text) { launch.size = parse_size(text); });
    add("--quality", "low|medium|high", "Of the picture; by default it suits the graphics driver",
        [&](const std::string& text) { launch.quality = QUALITIES.at(text); })
        ->check(CLI::IsMember(QUALITIES).description(""));
    app.set_version_flag("--version", "blobber " BLOBBER_VERSION);
}

void add_editing_commands(CLI::App& app, Arguments& arguments) {
    app.add_subcommand("edit", "Opens the editors")
        ->add_option("MOD_DIR", arguments.edited,
                     "The mod, which need not exist yet (mods/my-adventure in the user folder)");

    CLI::App* format = app.add_subcommand("format", "Lays content files out as the editors do");
    format->add_option("PATH", arguments.format.paths, "Files, or folders of content")->required();
    format->add_flag("--check", arguments.format.check, "Only names the files that would change");
}

void add_replay_command(CLI::App& app, Arguments& arguments) {
    CLI::App* replay = app.add_subcommand("replay", "Plays a recording back");
    replay->add_option("FILE", arguments.replay, "The recording")->required();
    CLI::Option* verify = replay->add_flag(
        "--verify", arguments.verify, "Plays it unseen, and names the first step that differs");
    CLI::Option* film =
        replay->add_option("--film", arguments.film, "Writes it as a video, through ffmpeg")
            ->type_name("OUT")
            ->excludes(verify);
    replay->add_option("--fps", arguments.film_rate, "The video's frames a second (30)")
        ->check(CLI::Range(SLOWEST_FILM, FASTEST_FILM))
        ->needs(film);
}

void add_bench_command(CLI::App& app, BenchOptions& options) {
    CLI::App* bench = app.add_subcommand("bench", "Measures a part of the game");
    bench->add_option("NAME", options.name, "What to measure")
        ->required()
        ->check(CLI::IsMember(bench_names()));
    bench->add_option("--count", options.count, "How many monsters, or changes of level")
        ->check(CLI::Range(1, LARGEST_CROWD));
    bench->add_option("--level", options.level, "One level, in place of the hall or of all");
    bench->add_option("--slot", options.slot, "A save in --user-dir, to save and load");
    bench->add_option("--picture", options.picture, "Keeps the last frame that is drawn, as PNG")
        ->type_name("FILE");
    bench->add_flag("--show", options.show, "Draws in a window, which is part of the cost");
}

void add_commands(CLI::App& app, Arguments& arguments) {
    CLI::App* script = app.add_subcommand("script", "Plays by a script, with no display");
    script->add_option("FILE", arguments.script.file, "The script; - is standard input")
        ->required();
    script->add_flag("--show", arguments.script.show, "Shows the play in a window");

    app.add_subcommand("check", "Prints every fault in the content and the mods")
        ->add_option_function<std::string>(
            "PATH", [&](const std::string& path) { arguments.clocks_path = path; },
            "A clocks.json to check instead, with the Markdown chapters beside it");

    app.add_subcommand("dump", "Prints loaded content as JSON")
        ->add_option("KIND", arguments.dump_kind, "Which table")
        ->required()
        ->check(CLI::IsMember(dump_kinds()));

    CLI::App* bot = app.add_subcommand("bot", "Lets a program play, without cheats");
    bot->add_option("--mode", arguments.bot_mode, "How it fights")
        ->check(CLI::IsMember({"real-time", "turn-based"}));
    bot->add_option("--party", arguments.bot.classes,
                    "Four classes, in place of the ready-made party")
        ->type_name("CLASS,CLASS,CLASS,CLASS")
        ->delimiter(',');
    bot->add_option("--goal", arguments.bot_goal, "What it sets out to win")
        ->check(CLI::IsMember({"first-dungeon", "campaign", "depths"}));
    bot->add_option("--floors", arguments.bot_floors, "How many of the Depths are the goal (3)")
        ->check(CLI::Range(1, MOST_DIFFICULTY - 1));
    bot->add_option("--difficulty", arguments.bot.difficulty, "How hard harm falls")
        ->check(CLI::IsMember({"easy", "normal", "hard"}));
    bot->add_option("--level", arguments.bot.level, "A level to begin in, in place of the first");

    CLI::App* balance =
        app.add_subcommand("balance", "Compares three ways of fighting each boss, by the bot");
    balance->add_option("BOSS", arguments.balance.boss, "One boss, in place of all");
    balance->add_option("--fights", arguments.balance.fights, "How many seeds to try (10)")
        ->check(CLI::Range(1, 1000));

    add_replay_command(app, arguments);
    add_editing_commands(app, arguments);
    add_bench_command(app, arguments.bench);
}

Exit run(const CLI::App& app, const Arguments& arguments, const Console& console) {
    const Launch& launch = arguments.launch;
    if (!data_folder()) {
        return fail(console, data_folder().error());
    }
    if (app.got_subcommand("check")) {
        return arguments.clocks_path ? check_clocks(*arguments.clocks_path, console)
                                     : check_content(launch, console);
    }
    if (app.got_subcommand("format")) {
        return format_content(arguments.format, console);
    }
    const bool watches = app.got_subcommand("replay") && !arguments.verify;
    // A main loop lays the player's mods itself, since they can change while it runs.
    const bool has_loop = watches || app.got_subcommand("script") || app.got_subcommand("edit") ||
                          app.get_subcommands().empty();
    Result<Laid> laid = lay_mods(launch, has_loop ? ModIds{} : enabled_mods(launch));
    if (!laid) {
        return fail(console, laid.error());
    }
    if (!laid->left_out.empty()) {
        console.err << account_of(laid->left_out, launch) << '\n';
    }
    Content& content = laid->content;
    if (arguments.film) {
        return film_replay(content, launch,
                           {arguments.replay, *arguments.film, arguments.film_rate}, console);
    }
    if (app.got_subcommand("replay")) {
        return watches ? play_in_window(std::move(content), launch, console,
                                        {.replay = arguments.replay})
                       : verify_replay(content, arguments.replay, console);
    }
    if (app.got_subcommand("script")) {
        return run_script(std::move(content), launch, arguments.script, console);
    }
    if (app.got_subcommand("edit")) {
        return play_in_window(std::move(content), launch, console, {.mod = arguments.edited});
    }
    if (const auto exit = run_level_command(app, content, launch, arguments.levels, console)) {
        return *exit;
    }
    if (app.got_subcommand("soak")) {
        return run_soak(content, launch, arguments.soak, console);
    }
    if (app.got_subcommand("dump")) {
        return dump(content, arguments.dump_kind, console);
    }
    if (app.got_subcommand("bot")) {
        BotRun run = arguments.bot;
        run.turn_based = arguments.bot_mode == "turn-based";
        run.campaign = arguments.bot_goal == "campaign";
        run.floors =
            arguments.bot_goal == "depths" ? std::optional{arguments.bot_floors} : std::nullopt;
        return play_by_bot(content, launch, run, console);
    }
    if (app.got_subcommand("balance")) {
        return report_balance(content, launch, arguments.balance, console);
    }
    if (app.got_subcommand("bench")) {
        return bench(std::move(content), launch, arguments.bench, console);
    }
    return play_in_window(std::move(content), launch, console);
}

} // namespace

Exit run_command_line(std::vector<std::string> arguments, const Console& console) {
    CLI::App app{"Blobber, a first-person party RPG. With no command it opens the main menu.",
                 "blobber"};
    app.fallthrough();
    app.require_subcommand(0, 1);
    Arguments understood;
    add_options(app, understood.launch);
    add_commands(app, understood);
    add_level_commands(app, understood.levels);
    add_soak_command(app, understood.soak);
    std::ranges::reverse(arguments); // CLI11 takes them from the back.
    try {
        app.parse(std::move(arguments));
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? Exit::Done : Exit::WrongUsage;
    }
    const Exit exit = run(app, understood, console);
    return console.out.flush() ? exit : fail(console, "cannot write to standard output");
}

} // namespace blobber
