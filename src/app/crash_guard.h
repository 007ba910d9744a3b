// Leaves a replay and a log behind when the program crashes, and says where.
#pragma once

#include "base/system/fatal_signals.h"
#include "save/replay/tape.h"

#include <filesystem>
#include <vector>

namespace blobber {

/// The two files of a report's folder.
inline constexpr const char* REPLAY_FILE = "game.replay";
inline constexpr const char* LOG_FILE = "log.txt";

/// It is on watch for as long as it lives. The program still ends by the signal.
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

private:
    void on_crash(std::string_view cause) const;
    [[nodiscard]] bool write_report(std::string_view cause) const;

    // A crash may not allocate, so every path is ready beforehand.

    std::string report_;
    /// From the root down to the report's.
    std::vector<std::filesystem::path> folders_;
    std::filesystem::path replay_file_;
    std::filesystem::path log_file_;
    std::filesystem::path notice_file_;
    const replay::Tape& tape_;
    const std::string& log_;
    FatalSignals signals_;
};

} // namespace blobber
