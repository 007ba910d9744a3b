// All that runs inside the signal handler keeps to system calls and to memory that it already has.
#include "app/crash_guard.h"

#include <execinfo.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

namespace blobber {
namespace {

struct Fatal {
    int number{};
    std::string_view cause;
};
constexpr std::array<Fatal, 5> FATAL_SIGNALS{{
    {SIGSEGV, "a segmentation fault (SIGSEGV)"},
    {SIGBUS, "a bus error (SIGBUS)"},
    {SIGFPE, "an arithmetic fault (SIGFPE)"},
    {SIGILL, "an illegal instruction (SIGILL)"},
    {SIGABRT, "a failed check (SIGABRT)"},
}};

constexpr std::size_t HANDLER_STACK_BYTES = std::size_t{256} << 10U;
constexpr int MOST_FRAMES = 64;

/// A handler is given no argument of its own.
std::atomic<CrashGuard*>& present_guard() {
    static std::atomic<CrashGuard*> guard;
    return guard;
}

/// Answers whether all of it was written.
bool put(int file, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(file, text.data(), text.size());
        if (written <= 0) {
            return false;
        }
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool put(int file, std::initializer_list<std::string_view> texts) {
    return std::ranges::all_of(texts, [&](std::string_view text) { return put(file, text); });
}

template <class Fill>
bool write_file(const std::string& path, Fill fill) {
    const int file = ::creat(path.c_str(), S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
    if (file < 0) {
        return false;
    }
    const bool filled = fill(file);
    return ::close(file) == 0 && filled;
}

void put_calls(int file) {
    std::array<void*, MOST_FRAMES> frames{};
    ::backtrace_symbols_fd(frames.data(), ::backtrace(frames.data(), MOST_FRAMES), file);
}

} // namespace

CrashGuard::CrashGuard(const Places& places, const replay::Tape& tape, const std::string& log)
    : replay_file_{places.report / REPLAY_FILE}, log_file_{places.report / LOG_FILE},
      notice_file_{places.notice}, tape_{tape}, log_{log}, stack_(HANDLER_STACK_BYTES),
      terminate_before_{std::set_terminate(on_terminate)},
      guard_before_{present_guard().exchange(this)} {
    std::filesystem::path folder;
    for (const std::filesystem::path& part : places.report) {
        folders_.push_back(folder /= part);
    }
    void* frame{};
    ::backtrace(&frame, 1); // Its first call loads a library, which a handler must not.

    const stack_t stack{.ss_sp = stack_.data(), .ss_size = stack_.size()};
    ::sigaltstack(&stack, &stack_before_);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    static_assert(FATAL_SIGNALS.size() == SIGNAL_COUNT);
    for (std::size_t index = 0; index < SIGNAL_COUNT; ++index) {
        ::sigaction(FATAL_SIGNALS[index].number, &action, &actions_before_[index]);
    }
}

CrashGuard::~CrashGuard() {
    restore_signals();
    ::sigaltstack(&stack_before_, nullptr);
    std::set_terminate(terminate_before_);
    present_guard() = guard_before_;
}

void CrashGuard::restore_signals() const {
    for (std::size_t index = 0; index < SIGNAL_COUNT; ++index) {
        ::sigaction(FATAL_SIGNALS[index].number, &actions_before_[index], nullptr);
    }
}

void CrashGuard::on_terminate() {
    std::string what = "an uncaught exception";
    try {
        if (const std::exception_ptr thrown = std::current_exception()) {
            std::rethrow_exception(thrown);
        }
        what = "a call of std::terminate";
    } catch (const std::exception& error) {
        what += std::string{": "} + error.what();
    } catch (...) {
        what += " of an unknown type";
    }
    if (CrashGuard* guard = present_guard()) {
        guard->exception_ = std::move(what);
    }
    std::abort();
}

void CrashGuard::on_signal(int number, siginfo_t* details, void* /*context*/) {
    const CrashGuard& guard = *present_guard();
    guard.restore_signals(); // A second crash, in here, must end the program.
    present_guard() = guard.guard_before_;
    const std::string_view cause =
        guard.exception_.empty() ? std::ranges::find(FATAL_SIGNALS, number, &Fatal::number)->cause
                                 : guard.exception_;
    const bool written = guard.write_report(cause);
    put(STDERR_FILENO, {"Blobber has crashed, by ", cause, ".\n",
                        written ? "A replay and a log are in " : "No report could be written in ",
                        guard.folders_.back(), "\n"});
    // A real fault happens again on return, and ends the program where it was.
    if (details->si_code <= 0) {
        ::raise(number);
    }
}

bool CrashGuard::write_report(std::string_view cause) const {
    for (const std::string& folder : folders_) {
        ::mkdir(folder.c_str(), ACCESSPERMS);
    }
    const auto fill_replay = [&](int file) {
        bool whole = true;
        tape_.write_out([&](std::string_view text) { whole = whole && put(file, text); });
        return whole;
    };
    // The calls come last, since walking a broken stack may itself crash.
    const auto fill_log = [&](int file) {
        const bool whole = put(file, {log_, "Crashed, by ", cause, ", in:\n"});
        put_calls(file);
        return whole;
    };
    return write_file(replay_file_, fill_replay) &&
           write_file(notice_file_, [&](int file) { return put(file, folders_.back()); }) &&
           write_file(log_file_, fill_log);
}

} // namespace blobber
