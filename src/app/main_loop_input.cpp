// Where each action goes: to the game, to the interface or to the window.
#include "app/main_loop.h"

namespace blobber {
namespace {

const std::map<Action, Press> PRESSES{
    {Action::Attack, Press::Attack},         {Action::Wait, Press::Wait},
    {Action::Everybody, Press::Everybody},   {Action::Cast, Press::Cast},
    {Action::Ability1, Press::Ability1},     {Action::Ability2, Press::Ability2},
    {Action::Guard, Press::Guard},           {Action::ChangeRank, Press::ChangeRank},
    {Action::Study, Press::Study},           {Action::HealPotion, Press::DrinkHealing},
    {Action::ManaPotion, Press::DrinkMana},  {Action::Jump, Press::Jump},
    {Action::Interact, Press::Interact},     {Action::TurnMode, Press::ToggleTurns},
    {Action::Member1, Press::Member1},       {Action::Member2, Press::Member2},
    {Action::Member3, Press::Member3},       {Action::Member4, Press::Member4},
    {Action::NextMember, Press::NextMember}, {Action::NextSpell, Press::NextSpell},
    {Action::NextCaster, Press::NextCaster}, {Action::NextPatient, Press::NextPatient},
    {Action::NextTarget, Press::NextTarget},
};

/// Somebody who is watching a replay has no use for it.
bool plays_the_game(Action action) {
    return action == Action::QuickLoad ||
           (row_of(action).context == Context::World && action != Action::Pause);
}

} // namespace

Attention MainLoop::attention() const {
    if (interface_.screen_open()) {
        return Attention::Menu;
    }
    return pointer_freed_ ? Attention::WorldWithPointer : Attention::World;
}

bool MainLoop::captures_pointer() const {
    return attention() == Attention::World && !editing() && !lost_focus_ && !host_.showing_replay();
}

void MainLoop::take_input() {
    if (editing()) {
        run_editor(0.0F);
        return;
    }
    follow_changes();
    while (const std::optional<Signal> signal = devices_.poll()) {
        seconds_waiting_ = 0.0F;
        std::visit([&](const auto& news) { act_on(news); }, *signal);
        follow_changes();
    }
    if (wheel_) {
        wheel_->choice.follow(controls_);
    }
}

void MainLoop::await_input(int milliseconds) {
    if (Devices::await(milliseconds)) {
        take_input();
    }
}

/// A screen may have opened or closed, a setting changed, or another game begun.
void MainLoop::follow_changes() {
    const bool another_game =
        std::exchange(games_followed_, host_.games_entered()) != host_.games_entered();
    if (another_game) {
        steering_.forget();
        leaving_ = false;
        pointer_freed_ = false;
    }
    controls_.attend(attention());
    controls_.listen(interface_.listening());
    controls_.set_screen_context(interface_.context());
    controls_.set_dead_zones(settings().controls.left_dead_zone,
                             settings().controls.right_dead_zone);
    host_.obey(settings());
    if (another_game || attention() == Attention::Menu) {
        wheel_.reset();
    }
    if (!another_game || host_.playthrough() == nullptr) {
        return;
    }
    // A fight that is saved and loaded with one of these held goes on as it would have.
    for (const Action action : {Action::Wait, Action::Attack}) {
        if (controls_.held(action)) {
            host_.playthrough()->resume(PRESSES.at(action));
        }
    }
}

void MainLoop::act_on(ActionEdge edge) {
    const bool turns_wheel =
        edge.pressed ? edge.action != Action::Pause && row_of(edge.action).context == Context::World
                     : edge.action == Action::Wheel;
    wheel_&& turns_wheel ? work_wheel(edge) : perform(edge);
}

/// Letting go or Interact fires the choice. Wait or a forced release closes the wheel without it.
void MainLoop::work_wheel(ActionEdge edge) {
    const auto* shortcut = std::ranges::find(WHEEL_SHORTCUTS, edge.action, &WheelShortcut::button);
    if (shortcut != WHEEL_SHORTCUTS.end()) {
        fire_from_wheel(shortcut->fires);
        return;
    }
    const bool fires = edge.pressed ? edge.action == Action::Interact : !edge.forced;
    if (edge.pressed && !fires && edge.action != Action::Wait) {
        return;
    }
    wheel_->choice.follow(controls_);
    if (const std::optional<std::size_t> chosen = wheel_->choice.chosen(); fires && chosen) {
        fire_from_wheel(WHEEL_ACTIONS.at(*chosen));
    }
    wheel_.reset();
}

void MainLoop::fire_from_wheel(Action action) {
    wheel_.reset();
    perform({action, true});
    perform({action, false});
}

void MainLoop::perform(ActionEdge edge) {
    if (edge.pressed && watcher_) {
        watcher_(edge.action);
    }
    if (host_.showing_replay() && plays_the_game(edge.action)) {
        if (edge == ActionEdge{Action::Interact}) {
            host_.hasten_replay();
        }
        return;
    }
    if (edge == ActionEdge{Action::Run}) {
        steering_.press_run();
    }
    Playthrough* playthrough = host_.playthrough();
    const bool for_screen = edge.pressed && interface_.screen_open() &&
                            row_of(edge.action).has(trait::ON_PARTY_SCREENS);
    const auto press = for_screen ? PRESSES.end() : PRESSES.find(edge.action);
    if (playthrough != nullptr && edge.pressed && row_of(edge.action).has(trait::STEADY)) {
        // At once, so that a tap which is over before the next step still counts.
        playthrough->steer(playthrough->aim(), steering_.stride());
    } else if (playthrough != nullptr && press != PRESSES.end()) {
        edge.pressed ? playthrough->press(press->second) : playthrough->release(press->second);
    } else if (edge.pressed) {
        begin(edge.action);
    }
}

void MainLoop::begin(Action action) {
    switch (action) {
    case Action::Pause:
    case Action::Rest:
        if (host_.played() != nullptr && host_.world().party.camp) {
            host_.give(command::Rise{});
        } else if (action == Action::Pause) {
            interface_.pause();
        } else {
            tell_interface({.pressed = {action}});
        }
        break;
    case Action::Rewind:
        rewind();
        break;
    case Action::QuickSave:
        host_.saving().save(host_.played(), QUICKSAVES);
        break;
    case Action::QuickLoad:
        enter(host_.saving().load_quicksave());
        break;
    case Action::FreePointer:
        pointer_freed_ = !pointer_freed_;
        break;
    case Action::Wheel:
        wheel_ = {holds_->acquire(), {}};
        wheel_->choice.follow(controls_);
        break;
    case Action::Console:
        run_interface({}, 0.0F); // It goes by the settings of its last frame.
        interface_.toggle_console();
        break;
    case Action::Screenshot:
        wants_screenshot_ = true;
        break;
    case Action::Fullscreen: {
        Settings changed = settings();
        changed.video.mode = fullscreen() ? WindowMode::Window : WindowMode::Borderless;
        change_settings(changed);
        break;
    }
    case Action::Gauges: {
        Settings changed = settings();
        changed.video.gauges = !changed.video.gauges;
        change_settings(changed);
        break;
    }
    default:
        tell_interface({.pressed = {action}});
    }
}

void MainLoop::rewind() {
    if (host_.rewind()) {
        steering_.forget();
    }
}

/// At once, since it may open or close a screen and so change what the next press means.
void MainLoop::tell_interface(MenuInput input) {
    run_interface({}, 0.0F); // A screen has nothing to press until it has been laid out.
    input.pointer_moved = std::exchange(pointer_moved_, false);
    run_interface(std::move(input), 0.0F);
}

void MainLoop::act_on(const Binding& captured) {
    tell_interface({.captured = captured});
}

void MainLoop::act_on(const PointerMove& move) {
    // A pointer that is let go reports its old place again, which must not move a menu's focus.
    const bool moved = std::exchange(pointer_, move.to) != move.to;
    if (!captures_pointer()) {
        pointer_moved_ |= moved;
    } else if (Playthrough* playthrough = host_.playthrough();
               playthrough != nullptr && !stopped()) {
        // The next step gives the stride. One given here would outlive a key released before then.
        playthrough->steer(steering_.after_mouse(playthrough->aim(), move.by), {});
    }
}

void MainLoop::act_on(const Typed& typed) {
    tell_interface({.typed = typed.text});
}

void MainLoop::act_on(Notice notice) {
    switch (notice) {
    case Notice::FocusLost:
        lost_focus_ = holds_->acquire();
        break;
    case Notice::FocusGained:
        lost_focus_.reset();
        break;
    case Notice::PadLost:
        if (interface_.listening() == Listening::Binding) {
            tell_interface({.pressed = {Action::MenuBack}});
        }
        interface_.pause();
        break;
    case Notice::Quit:
        quit();
        break;
    case Notice::ReservedKey:
        leaving_ = true;
        break;
    }
}

} // namespace blobber
