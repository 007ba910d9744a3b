// Another program, fed through its standard input. No shell sees its arguments.
#pragma once

#include "base/result.h"

#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace blobber {

class ChildProcess {
public:
    /// The first argument is looked for on the PATH. The error is the bare cause.
    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>>
    start(std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { std::ignore = finish(); }

    /// False once it has stopped listening.
    [[nodiscard]] bool feed(std::span<const std::byte> bytes) const;
    /// Ends its input and waits for it. Answers whether it succeeded.
    [[nodiscard]] bool finish();

private:
    ChildProcess(int id, int input) : id_{id}, input_{input} {}

    int id_;
    int input_;
};

} // namespace blobber
