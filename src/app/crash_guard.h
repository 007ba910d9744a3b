// Leaves a replay and a log behind when the program crashes, and says where.
#pragma once

#include "save/replay/tape.h"

#include <array>
#include <csignal>
#include <exception>
#include <filesystem>

namespace blobber {

/// The two files of a report's folder.
inline constexpr const char* REPLAY_FILE = "game.replay";
inline constexpr const char* LOG_FILE = "log.txt";

/// Catches fatal signals, and so failed asserts and uncaught exceptions, for as long as it lives.
/// The program still ends by the signal.
class CrashGuard {
public:
    struct Places {
        /// It is made only by a crash.
        std::filesystem::path report;
        /// A crash writes the report's path here, for the next start to find.
        std::filesystem::path notice;
    };

    /// The tape and the log must outlive this.
    CrashGuard(const Places& places, const replay::Tape& tape, const std::string& log);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    ~CrashGuard();

private:
    static constexpr std::size_t SIGNAL_COUNT = 5;

    static void on_signal(int number, siginfo_t* details, void* context);
    [[noreturn]] static void on_terminate();
    [[nodiscard]] bool write_report(std::string_view cause) const;
    void restore_signals() const;

    // A signal handler may not allocate, so every path is ready beforehand.

    /// From the root down to the report's.
    std::vector<std::string> folders_;
    std::string replay_file_;
    std::string log_file_;
    std::string notice_file_;
    const replay::Tape& tape_;
    const std::string& log_;
    std::string exception_;

    /// For the handler, since the crash may be that the usual one is full.
    std::vector<char> stack_;
    stack_t stack_before_{};
    std::array<struct sigaction, SIGNAL_COUNT> actions_before_{};
    std::terminate_handler terminate_before_;
    CrashGuard* guard_before_;
};

} // namespace blobber
