#include "app/soak/arguments.h"

#include "app/numbers.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace blobber {

void add_soak_command(CLI::App& app, SoakOptions& options) {
    static constexpr double LONGEST_SOAK = 10'000;
    CLI::App* command = app.add_subcommand(
        "soak", "Plays by the bot and by random input, and checks that nothing breaks");
    const auto add_length = [&](const char* name, double minutes_each, const char* help) {
        const auto take = [&options, name, minutes_each](const std::string& text) {
            const double given = parse_number(text, 0.0, LONGEST_SOAK).value_or(0);
            if (given == 0) {
                throw CLI::ValidationError{
                    name,
                    fmt::format("'{}' is not a number above 0 and up to {}", text, LONGEST_SOAK)};
            }
            options.minutes = given * minutes_each;
        };
        return command->add_option_function<std::string>(name, take, help)->type_name("N");
    };
    CLI::Option* hours = add_length("--hours", 60, "Of game time, without rests (1)");
    add_length("--minutes", 1, "The same in minutes")->excludes(hours);
    command->add_flag("--pictures", options.pictures, "Draws some small frames now and then");
}

} // namespace blobber
