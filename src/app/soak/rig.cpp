#include "app/soak/rig.h"

namespace blobber::soak {
namespace {

/// A level must be built and lit before its first picture, so those that follow it come cheap.
constexpr int PICTURES_IN_A_ROW = 40;
constexpr Ticks FIRST_PICTURE{std::int64_t{30} * TICKS_PER_SECOND};
constexpr Ticks PICTURES_EVERY{std::int64_t{40} * 60 * TICKS_PER_SECOND};

} // namespace

Rig::Rig(MainLoop& loop, Display* display, Tally& tally, Ticks length)
    : loop_{loop}, display_{display}, tally_{tally}, length_{length},
      auditor_{loop.host().content(), tally} {
    set_pilot({});
}

void Rig::enter(Game game) {
    loop_.host().enter(std::move(game));
    follow_game();
    loop_.take_input();
    conclude(0);
}

bool Rig::cheat(const Command& command) {
    const bool done = loop_.host().cheat(command).has_value();
    conclude(0);
    return done;
}

void Rig::set_pilot(std::function<void(Playthrough&)> pilot) {
    auditor_.credit(pilot ? &Tally::by_bot : &Tally::by_chance);
    loop_.set_pilot(std::move(pilot));
}

void Rig::take_input(Grip grip) {
    grip_ = grip;
    ++tally_.inputs;
    loop_.take_input();
    conclude(0);
}

void Rig::frame() {
    loop_.frame(clock_.next_frame());
    ++tally_.frames;
    draw_if_due();
    conclude(1.0 / clock_.frames_a_second());
}

void Rig::run_steps(int count) {
    const double seconds = Ticks{count}.seconds();
    loop_.run_steps(count, {});
    loop_.host().animate(static_cast<float>(seconds));
    conclude(seconds);
}

void Rig::require(Check check, const Result<>& verdict) {
    auditor_.note(check, verdict, game());
    if (breach()) {
        throw Halt{};
    }
}

bool Rig::follow_game() {
    Host& host = loop_.host();
    if (std::exchange(games_followed_, host.games_entered()) == host.games_entered() ||
        host.playthrough() == nullptr) {
        return false;
    }
    auditor_.begin(*game(), loop_.black_box().recorder());
    host.playthrough()->set_witness(auditor_);
    watch_ = {};
    return true;
}

void Rig::conclude(double seconds) {
    // So that nothing depends on the speed of the disk.
    Saving& saving = loop_.host().saving();
    tally_.saves += saving.wants_thumbnail() ? 1 : 0;
    saving.forgo_thumbnail();
    saving.finish();
    // A line from the console could name any file.
    for (std::string& line : loop_.take_lines()) {
        loop_.answer(std::move(line), true);
    }
    if (follow_game() && game()->world.now > Ticks{}) {
        ++tally_.loads;
    }
    tally_.screens.insert(std::string{loop_.screen()});
    if (game() != nullptr) {
        const World& world = game()->world;
        tally_.levels.insert(world.on_the_floor() ? world.floor->sounding.descent.text
                                                  : world.level.text);
    }
    require(Check::Time,
            watch_.read({.game = game(),
                         .seconds = seconds,
                         .stopped = loop_.stopped(),
                         .must_stop = loop_.interface().screen_open() || !grip_.focused,
                         .may_stop = grip_.pressing}));
    if (tally_.played() >= length_) {
        throw Halt{};
    }
}

void Rig::draw_if_due() {
    const Ticks due =
        FIRST_PICTURE + Ticks{PICTURES_EVERY.count * (tally_.pictures / PICTURES_IN_A_ROW)};
    if (display_ == nullptr || tally_.played() < due) {
        return;
    }
    const Viewport pretended = loop_.viewport();
    loop_.set_viewport(display_->viewport());
    loop_.lay_out();
    if (const Result<> drawn = display_->draw(loop_); !drawn) {
        throw Halt{drawn.error()};
    }
    ++tally_.pictures;
    loop_.set_viewport(pretended);
    loop_.lay_out();
}

} // namespace blobber::soak
