// All but the constructor runs in a crash, and so allocates nothing.
#include "app/crash_guard.h"

#include "base/system/open_file.h"

namespace blobber {
namespace {

/// `fill` answers whether it wrote all that it meant to, and so does this.
template <class Fill>
bool write_in_a_crash(const std::filesystem::path& name, Fill fill) {
    OpenFile file;
    return !file.open(name, OpenFile::Way::Emptied) && fill(file) && !file.close();
}

std::vector<std::filesystem::path> folders_down_to(const std::filesystem::path& last) {
    std::vector<std::filesystem::path> folders;
    std::filesystem::path folder;
    for (const std::filesystem::path& part : last) {
        folders.push_back(folder /= part);
    }
    return folders;
}

} // namespace

CrashGuard::CrashGuard(const Places& places, const replay::Tape& tape, const std::string& log)
    : report_{places.report.string()}, folders_{folders_down_to(places.report)},
      replay_file_{places.report / REPLAY_FILE}, log_file_{places.report / LOG_FILE},
      notice_file_{places.notice}, tape_{tape}, log_{log},
      signals_{[this](std::string_view cause) { on_crash(cause); }} {}

void CrashGuard::on_crash(std::string_view cause) const {
    const bool written = write_report(cause);
    say_in_a_crash({"Blobber has crashed, by ", cause, ".\n",
                    written ? "A replay and a log are in " : "No report could be written in ",
                    report_, "\n"});
}

bool CrashGuard::write_report(std::string_view cause) const {
    for (const std::filesystem::path& folder : folders_) {
        make_folder_in_a_crash(folder);
    }
    const auto fill_replay = [&](const OpenFile& file) {
        bool whole = true;
        tape_.write_out([&](std::string_view text) { whole = whole && !file.write(text); });
        return whole;
    };
    const auto fill_notice = [&](const OpenFile& file) { return !file.write(report_); };
    // The calls come last, since walking a broken stack may itself crash.
    const auto fill_log = [&](const OpenFile& file) {
        const bool whole = !file.write(log_) && !file.write("Crashed, by ") && !file.write(cause) &&
                           !file.write(", in:\n");
        file.write_calls();
        return whole;
    };
    return write_in_a_crash(replay_file_, fill_replay) &&
           write_in_a_crash(notice_file_, fill_notice) && write_in_a_crash(log_file_, fill_log);
}

} // namespace blobber
