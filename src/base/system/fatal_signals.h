// Gives the program a last word when it crashes.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace blobber {

/// Catches fatal signals, and so failed asserts and uncaught exceptions, for as long as it lives.
/// The program still ends by the signal.
class FatalSignals {
public:
    /// It must keep to memory that it already has, to OpenFile, and to the functions below.
    using LastWord = std::function<void(std::string_view cause)>;

    explicit FatalSignals(LastWord last_word);
    ~FatalSignals();

private:
    class Catcher;
    std::unique_ptr<Catcher> catcher_;
};

/// Only its last part. A failure shows when something is written there.
void make_folder_in_a_crash(const std::filesystem::path& folder);
/// To standard error.
void say_in_a_crash(std::initializer_list<std::string_view> texts);

} // namespace blobber
