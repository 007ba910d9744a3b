// An environment variable that a test sets, and gives back.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace blobber::test {

/// Sets it, or with null unsets it, for as long as it lives.
class Environment {
public:
    Environment(const char* name, const char* value) : name_{name} {
        if (const char* before = std::getenv(name)) {
            before_ = before;
        }
        put(value);
    }
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;
    ~Environment() { put(before_ ? before_->c_str() : nullptr); }

private:
    void put(const char* value) const {
        value != nullptr ? ::setenv(name_, value, 1) : ::unsetenv(name_);
    }

    const char* name_;
    std::optional<std::string> before_;
};

} // namespace blobber::test
