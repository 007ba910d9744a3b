// The arguments of the commands for those who make levels.
#pragma once

#include "app/commands/level_commands.h"

namespace CLI { // NOLINT(readability-identifier-naming): the library's own
class App;
} // namespace CLI

namespace blobber {

struct LevelArguments {
    GenerateOptions generate;
    SeededOptions seeded;
    ProveOptions prove;
    PlanOptions plan;
};

/// `arguments` must outlive the parsing.
void add_level_commands(CLI::App& app, LevelArguments& arguments);

/// Nothing if the command that was given is none of them.
[[nodiscard]] std::optional<Exit> run_level_command(const CLI::App& app, const Content& content,
                                                    const Launch& launch,
                                                    const LevelArguments& arguments,
                                                    const Console& console);

} // namespace blobber
