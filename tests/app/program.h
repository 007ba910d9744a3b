// Runs the whole program inside a test, as the executable would.
#pragma once

#include "app/command_line.h"
#include "base/json.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blobber {

struct Ran {
    Exit exit{};
    std::string out;
    std::string err;
};

Ran run_program(std::vector<std::string> arguments, const std::string& input = {});

/// Runs a script on the tests' seed, expects it to succeed, and answers the lines it printed.
std::vector<Value> play(const std::string& script, std::vector<std::string> options = {});

/// The text or JSON at a path such as `party/yaw`; "nothing" where the path leads nowhere.
std::string at(const Value& value, std::string_view path);

/// Sets an environment variable, or with null unsets it, for as long as it lives.
class Environment {
public:
    Environment(const char* name, const char* value);
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;
    ~Environment();

private:
    const char* name_;
    std::optional<std::string> before_;
};

} // namespace blobber
