#include "base/system/fatal_signals.h"

#include "base/system/posix/descriptors.h"

#include <execinfo.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <tuple>
#include <vector>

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

std::string cause_of_termination() {
    try {
        if (const std::exception_ptr thrown = std::current_exception()) {
            std::rethrow_exception(thrown);
        }
        return "a call of std::terminate";
    } catch (const std::exception& error) {
        return std::string{"an uncaught exception: "} + error.what();
    } catch (...) {
        return "an uncaught exception of an unknown type";
    }
}

} // namespace

class FatalSignals::Catcher {
public:
    explicit Catcher(LastWord last_word)
        : last_word_{std::move(last_word)}, stack_(HANDLER_STACK_BYTES),
          terminate_before_{std::set_terminate(on_terminate)},
          catcher_before_{present().exchange(this)} {
        void* call{};
        ::backtrace(&call, 1); // Its first use loads a library, which a handler must not.

        const stack_t stack{.ss_sp = stack_.data(), .ss_size = stack_.size()};
        ::sigaltstack(&stack, &stack_before_);
        struct sigaction action {};
        action.sa_sigaction = on_signal;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        for (std::size_t index = 0; index < FATAL_SIGNALS.size(); ++index) {
            ::sigaction(FATAL_SIGNALS[index].number, &action, &actions_before_[index]);
        }
    }
    Catcher(const Catcher&) = delete;
    Catcher& operator=(const Catcher&) = delete;
    ~Catcher() {
        stand_down();
        ::sigaltstack(&stack_before_, nullptr);
        std::set_terminate(terminate_before_);
    }

private:
    /// A handler is given no argument of its own.
    static std::atomic<Catcher*>& present() {
        static std::atomic<Catcher*> catcher;
        return catcher;
    }

    void stand_down() const {
        for (std::size_t index = 0; index < FATAL_SIGNALS.size(); ++index) {
            ::sigaction(FATAL_SIGNALS[index].number, &actions_before_[index], nullptr);
        }
        present() = catcher_before_;
    }

    [[noreturn]] static void on_terminate() {
        if (Catcher* catcher = present()) {
            catcher->termination_ = cause_of_termination();
        }
        std::abort();
    }

    static void on_signal(int number, siginfo_t* details, void* /*context*/) {
        const Catcher& catcher = *present();
        catcher.stand_down(); // A second crash, in here, must end the program.
        catcher.last_word_(catcher.termination_.empty()
                               ? std::ranges::find(FATAL_SIGNALS, number, &Fatal::number)->cause
                               : catcher.termination_);
        // A real fault happens again on return, and ends the program where it was.
        if (details->si_code <= 0) {
            ::raise(number);
        }
    }

    LastWord last_word_;
    std::string termination_;
    /// For the handler, since the crash may be that the usual one is full.
    std::vector<char> stack_;
    stack_t stack_before_{};
    std::array<struct sigaction, FATAL_SIGNALS.size()> actions_before_{};
    std::terminate_handler terminate_before_;
    Catcher* catcher_before_;
};

FatalSignals::FatalSignals(LastWord last_word)
    : catcher_{std::make_unique<Catcher>(std::move(last_word))} {}

FatalSignals::~FatalSignals() = default;

void make_folder_in_a_crash(const std::filesystem::path& folder) {
    ::mkdir(folder.c_str(), S_IRWXU | S_IRWXG | S_IRWXO);
}

void say_in_a_crash(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        std::ignore = posix::write_all(STDERR_FILENO, text);
    }
}

} // namespace blobber
