// Runs the whole program inside a test, as the executable would.
#pragma once

#include "app/commands/command_line.h"
#include "base/json.h"
#include "support/environment.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blobber {

using test::Environment;

struct Ran {
    Exit exit{};
    std::string out;
    std::string err;
};

Ran run_program(std::vector<std::string> arguments, const std::string& input = {});

/// As `blobber script -` does, but on the content that the tests have loaded already.
Ran run_piped(const std::string& script, const Launch& launch = {});

/// Runs a script on the tests' seed, expects it to succeed, and answers the lines it printed.
std::vector<Value> play(const std::string& script, std::vector<std::string> options = {});

/// The text or JSON at a path such as `party/yaw`; "nothing" where the path leads nowhere.
std::string at(const Value& value, std::string_view path);

} // namespace blobber
