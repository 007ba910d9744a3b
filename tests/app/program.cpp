// The program in a test.
#include "app/program.h"

#include "app/commands/commands.h"

#include <sstream>

namespace blobber {

Ran run_program(std::vector<std::string> arguments, const std::string& input) {
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const Exit exit = run_command_line(std::move(arguments), {in, out, err});
    return {exit, out.str(), err.str()};
}

Ran run_piped(const std::string& script, const Launch& launch) {
    std::istringstream in{script};
    std::ostringstream out;
    std::ostringstream err;
    const Exit exit = run_script(test::content(), launch, {"-"}, {in, out, err});
    return {exit, out.str(), err.str()};
}

std::vector<Value> play(const std::string& script, std::vector<std::string> options) {
    const bool plain = options.empty();
    options.insert(options.begin(), {"script", "-", "--seed", std::to_string(test::seed())});
    const Ran ran =
        plain ? run_piped(script, {.seed = test::seed()}) : run_program(std::move(options), script);
    EXPECT_EQ(ran.exit, Exit::Done) << ran.err;
    std::vector<Value> printed;
    std::istringstream lines{ran.out};
    for (std::string line; std::getline(lines, line);) {
        printed.push_back(parse_json(line, "output").value());
    }
    return printed;
}

std::string at(const Value& value, std::string_view path) {
    const Value* found = value.follow(path);
    if (found == nullptr) {
        return "nothing";
    }
    return found->as<std::string>() != nullptr ? *found->as<std::string>() : to_json(*found);
}

} // namespace blobber
