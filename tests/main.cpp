// Runs a layer's tests. They share a process, so each must leave it as it was found.
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <iostream>
#include <map>
#include <string>

namespace {

/// What one test could change for the next, by name.
using ProcessState = std::map<std::string, std::string>;

ProcessState process_state() {
    ProcessState state{{"the current folder", std::filesystem::current_path().string()}};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        state["the variable " + text.substr(0, text.find('='))] = text;
    }
    for (const int number : {SIGABRT, SIGFPE, SIGINT, SIGPIPE, SIGSEGV, SIGTERM}) {
        struct sigaction action {};
        ::sigaction(number, nullptr, &action);
        state["the handler of signal " + std::to_string(number)] =
            std::to_string(reinterpret_cast<std::uintptr_t>(action.sa_handler));
    }
    return state;
}

class Housekeeper final : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override {
        if (GTEST_FLAG_GET(
                brief)) { // A batch that crashes or hangs then ends with the test's name.
            std::cout << test.test_suite_name() << '.' << test.name() << '\n' << std::flush;
        }
        before_ = process_state();
    }

    void OnTestEnd(const testing::TestInfo& /*test*/) override {
        ProcessState after = process_state();
        for (const auto& entry : before_) {
            after.try_emplace(entry.first);
        }
        for (const auto& [name, value] : after) {
            EXPECT_TRUE(value == before_[name]) << "the test has left " << name << " changed";
        }
    }

    ProcessState before_;
};

} // namespace

int main(int count, char** arguments) {
    testing::InitGoogleTest(&count, arguments);
    testing::UnitTest::GetInstance()->listeners().Append(new Housekeeper);
    return RUN_ALL_TESTS();
}
