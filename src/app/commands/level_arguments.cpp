#include "app/commands/level_arguments.h"

#include <CLI/CLI.hpp>

namespace blobber {
namespace {

constexpr int LARGEST_PROOF = 1'000'000;

CLI::Option* add_dungeon_options(CLI::App& command, SeededOptions& options) {
    generate::DungeonBrief& brief = options.dungeon;
    CLI::Option* out =
        command.add_option("--dungeon", options.dungeon_out, "Writes a dungeon made from --seed")
            ->type_name("OUT");
    for (CLI::Option* option :
         {command.add_option("--theme", brief.theme.text, "Its theme; else the seed picks"),
          command.add_option("--rooms", brief.size, "How many it has (10)")
              ->check(CLI::Range(FEWEST_ROOMS, MOST_ROOMS)),
          command.add_option("--difficulty", brief.difficulty, "1 suits a new party (1)")
              ->check(CLI::Range(1, MOST_DIFFICULTY)),
          command.add_flag("--guardian", brief.guardian, "A champion holds the way on")}) {
        option->needs(out);
    }
    return out;
}

CLI::Option* add_land_options(CLI::App& command, SeededOptions& options) {
    generate::LandBrief& brief = options.land;
    CLI::Option* out =
        command.add_option("--land", options.land_out, "Writes open land drafted from --seed")
            ->type_name("OUT");
    for (CLI::Option* option :
         {command.add_option("--countryside", brief.countryside.text,
                             "What it is made of; else the seed picks"),
          command.add_option("--metres", brief.size, "Of each side (240)")
              ->check(CLI::Range(generate::SMALLEST_LAND, generate::LARGEST_LAND)),
          command.add_option("--relief", brief.relief, "From a plain to steep hills (50)")
              ->check(CLI::Range(0, 100)),
          command.add_option("--woods", brief.woods, "From none to forest (50)")
              ->check(CLI::Range(0, 100)),
          command.add_flag_callback(
              "--dry", [&brief] { brief.water = false; }, "With no river or lake"),
          command.add_flag("--as-sketch", options.as_sketch, "Writes its sketch instead")}) {
        option->needs(out);
    }
    return out;
}

void add_generate_command(CLI::App& app, LevelArguments& arguments) {
    CLI::App* command =
        app.add_subcommand("generate", "Makes a level file from a sketch or a seed");
    CLI::Option* sketch = command->add_option("SKETCH", arguments.generate.sketch, "The sketch");
    CLI::Option* out =
        command->add_option("OUT", arguments.generate.out, "The level file to write");
    CLI::Option* dungeon = add_dungeon_options(*command, arguments.seeded)->excludes(sketch);
    CLI::Option* land = add_land_options(*command, arguments.seeded)->excludes(sketch, dungeon);
    command->add_option("--id", arguments.seeded.id, "Of a level from a seed; else OUT's own name")
        ->excludes(sketch);
    command->add_option("--name", arguments.seeded.name, "What players see it called")
        ->excludes(sketch);
    command->add_flag("--force", arguments.seeded.force, "Lets a level from a seed replace OUT")
        ->excludes(sketch);
    command->callback([=] {
        if (out->empty() && dungeon->empty() && land->empty()) {
            throw CLI::RequiredError{sketch->empty() ? "SKETCH, --dungeon or --land" : "OUT"};
        }
    });
}

} // namespace

void add_level_commands(CLI::App& app, LevelArguments& arguments) {
    add_generate_command(app, arguments);

    CLI::App* prove = app.add_subcommand("prove", "Tries the dungeon generator on many seeds");
    prove->add_option("--levels", arguments.prove.levels, "How many to search for dead ends (1000)")
        ->check(CLI::Range(0, LARGEST_PROOF));
    prove->add_option("--plays", arguments.prove.plays, "How many the bot plays (50)")
        ->check(CLI::Range(0, LARGEST_PROOF));

    CLI::App* plan = app.add_subcommand("plan", "Draws a level from above, with no display");
    plan->add_option("LEVEL", arguments.plan.level, "The level's id")->required();
    plan->add_option("OUT", arguments.plan.out, "The PNG file to write")->required();
    plan->add_option("--area", arguments.plan.area, "Draws only the part between two corners")
        ->type_name("X,Z,X,Z")
        ->delimiter(',')
        ->expected(4);
}

std::optional<Exit> run_level_command(const CLI::App& app, const Content& content,
                                      const Launch& launch, const LevelArguments& arguments,
                                      const Console& console) {
    if (app.got_subcommand("generate")) {
        return arguments.seeded.dungeon_out || arguments.seeded.land_out
                   ? generate_from_seed(content, launch, arguments.seeded, console)
                   : generate_from_sketch(content, arguments.generate, console);
    }
    if (app.got_subcommand("prove")) {
        return prove_generator(content, launch, arguments.prove, console);
    }
    if (app.got_subcommand("plan")) {
        return draw_plan(content, arguments.plan, console);
    }
    return std::nullopt;
}

} // namespace blobber
