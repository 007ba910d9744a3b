// Finds a line's command, and does what follows every one.
#include "app/script/interpreter.h"

#include "app/report.h"
#include "base/text.h"

#include <fmt/format.h>

#include <sstream>

namespace blobber::script {
namespace {

struct CommandEntry {
    void (Interpreter::*run)(Words&){};
    /// It runs frames or works the pretend devices, and a live game has its own of both.
    bool only_in_scripts = false;
};
constexpr bool ONLY_IN_SCRIPTS = true;

} // namespace

Interpreter::Interpreter(MainLoop& loop, const Launch& launch, std::unique_ptr<Display>& display,
                         std::ostream& out, std::size_t events_kept)
    : loop_{loop}, launch_{launch}, display_{display}, out_{out.rdbuf()},
      events_kept_{events_kept} {
    if (display_) {
        limiter_.emplace();
    }
    loop_.host().watch([this](const Events& events) {
        for (const Event& event : events) {
            remember({event});
        }
    });
    loop_.watch_actions([this](Action action) {
        remember({{.tick = loop_.host().world().now}, action});
    });
}

void Interpreter::remember(Happening happening) {
    happenings_.push_back(std::move(happening));
    if (happenings_.size() > events_kept_) {
        happenings_.pop_front();
    }
}

Display& Interpreter::display() {
    if (!display_) {
        Launch roomy = launch_;
        roomy.size = glm::max(launch_.size, loop_.viewport().pixels);
        display_ = or_fail(Display::open(roomy, Visibility::Unseen));
    }
    return *display_;
}

void Interpreter::finish_saving() {
    Saving& saving = loop_.host().saving();
    if (loop_.wants_screenshot() || (display_ && saving.wants_thumbnail())) {
        or_fail(display().draw(loop_));
    }
    saving.forgo_thumbnail();
    saving.finish();
}

Playthrough& Interpreter::playthrough() {
    if (loop_.host().playthrough() == nullptr) {
        throw Failure{"there is no game: use 'new' or 'load' first"};
    }
    return *loop_.host().playthrough();
}

Result<> Interpreter::run_line(std::string_view line) {
    Words words{line};
    if (words.empty()) {
        return {};
    }
    const bool trying = words.take("try");
    try {
        run_command(words);
    } catch (const Failure& failed) {
        if (!trying) {
            return failure(failed.why);
        }
        print(out_, object_of({{"error", failed.why}}));
    }
    return {};
}

void Interpreter::serve_console() {
    for (const std::string& line : loop_.take_lines()) {
        std::stringbuf printed;
        std::streambuf* usual = out_.rdbuf(&printed);
        in_console_ = true;
        const Result<> done = run_line(line);
        in_console_ = false;
        out_.rdbuf(usual);
        const std::string text = done ? printed.str() : done.error();
        if (!text.empty()) {
            loop_.answer(text.substr(0, text.find_last_not_of('\n') + 1), !done);
        }
    }
}

void Interpreter::run_command(Words& words) {
    using Self = Interpreter;
    static const std::map<std::string_view, CommandEntry> commands{
        {"new", {&Self::new_game}},
        {"save", {&Self::save}},
        {"load", {&Self::load}},
        {"replay", {&Self::replay}},
        {"edit", {&Self::edit, ONLY_IN_SCRIPTS}},
        {"set", {&Self::set}},
        {"bind", {&Self::bind}},
        {"key", {&Self::key, ONLY_IN_SCRIPTS}},
        {"mouse", {&Self::mouse, ONLY_IN_SCRIPTS}},
        {"type", {&Self::type, ONLY_IN_SCRIPTS}},
        {"pad", {&Self::pad, ONLY_IN_SCRIPTS}},
        {"focus", {&Self::focus, ONLY_IN_SCRIPTS}},
        {"resize", {&Self::resize, ONLY_IN_SCRIPTS}},
        {"point", {&Self::point, ONLY_IN_SCRIPTS}},
        {"click", {&Self::click, ONLY_IN_SCRIPTS}},
        {"fps", {&Self::fps, ONLY_IN_SCRIPTS}},
        {"frames", {&Self::frames, ONLY_IN_SCRIPTS}},
        {"until", {&Self::until, ONLY_IN_SCRIPTS}},
        {"ticks", {&Self::ticks}},
        {"place", {&Self::place}},
        {"goto", {&Self::go_to}},
        {"plunge", {&Self::plunge}},
        {"spawn", {&Self::spawn}},
        {"give", {&Self::give}},
        {"aim", {&Self::aim}},
        {"god", {&Self::god}},
        {"hurt", {&Self::hurt}},
        {"reward", {&Self::reward}},
        {"teach", {&Self::teach}},
        {"state", {&Self::state}},
        {"events", {&Self::events}},
        {"ui", {&Self::ui}},
        {"hint", {&Self::hint}},
        {"screenshot", {&Self::screenshot}},
        {"expect", {&Self::expect}}};

    const std::string name = words.word("a command");
    std::vector<std::string_view> known;
    for (const auto& [word, entry] : commands) {
        if (!in_console_ || !entry.only_in_scripts) {
            known.push_back(word);
        }
    }
    if (name == "help") {
        words.end();
        print(out_, object_of({{"commands", fmt::format("{}", fmt::join(known, " "))}}));
        return;
    }
    const auto command = commands.find(name);
    if (command == commands.end()) {
        throw Failure{fmt::format("there is no command '{}'{}", name, suggestion(name, known))};
    }
    if (in_console_ && command->second.only_in_scripts) {
        throw Failure{fmt::format(
            "'{}' works only in a script, which has a pretend clock and pretend devices", name)};
    }
    if (loop_.quitting()) {
        throw Failure{"the game has quit"};
    }
    (this->*command->second.run)(words);
    loop_.take_input();
    finish_saving();
}

} // namespace blobber::script
