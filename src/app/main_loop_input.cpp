// Where each action goes: to the game, to the interface or to the window.
#include "app/main_loop.h"

namespace blobber {
namespace {

const std::map<Action, Press> PRESSES{
    {Action::Attack, Press::Attack},
    {Action::Wait, Press::Wait},
    {Action::Everybody, Press::Everybody},
    {Action::Cast, Press::Cast},
    {Action::HealPotion, Press::DrinkHealing},
    {Action::ManaPotion, Press::DrinkMana},
    {Action::Jump, Press::Jump},
    {Action::Interact, Press::Interact},
    {Action::TurnMode, Press::ToggleTurns},
    {Action::Member1, Press::Member1},
    {Action::Member2, Press::Member2},
    {Action::Member3, Press::Member3},
    {Action::Member4, Press::Member4},
    {Action::NextMember, Press::NextMember},
    {Action::NextSpell, Press::NextSpell},
    {Action::NextCaster, Press::NextCaster},
    {Action::NextPatient, Press::NextPatient},
};

} // namespace

Attention MainLoop::attention() const {
    if (interface_.screen_open()) {
        return Attention::Menu;
    }
    return pointer_freed_ ? Attention::WorldWithPointer : Attention::World;
}

bool MainLoop::captures_pointer() const {
    return attention() == Attention::World && !lost_focus_;
}

void MainLoop::take_input() {
    follow_changes();
    while (const std::optional<Signal> signal = devices_.poll()) {
        std::visit([&](const auto& news) { act_on(news); }, *signal);
        follow_changes();
    }
}

/// A screen may have opened or closed, or another game begun.
void MainLoop::follow_changes() {
    controls_.attend(attention());
    // A fight that is saved and loaded with the attack key held goes on as it would have.
    if (std::exchange(games_followed_, host_.games_entered()) != host_.games_entered() &&
        controls_.held(Action::Attack)) {
        host_.playthrough()->press(Press::Attack);
    }
}

void MainLoop::act_on(ActionEdge edge) {
    if (edge.pressed && watcher_) {
        watcher_(edge.action);
    }
    Playthrough* playthrough = host_.playthrough();
    const auto press = PRESSES.find(edge.action);
    if (playthrough != nullptr && edge.pressed && row_of(edge.action).steady) {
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
        interface_.pause();
        break;
    case Action::QuickSave:
        host_.quick_save();
        break;
    case Action::QuickLoad:
        host_.quick_load();
        break;
    case Action::FreePointer:
        pointer_freed_ = !pointer_freed_;
        break;
    case Action::Fullscreen:
        fullscreen_ = !fullscreen_;
        break;
    default:
        menu_input_.pressed.push_back(action);
    }
}

void MainLoop::act_on(const PointerMove& move) {
    // A pointer that is let go reports its old place again, which must not move a menu's focus.
    const bool moved = std::exchange(pointer_, move.to) != move.to;
    if (!captures_pointer()) {
        menu_input_.pointer_moved |= moved;
    } else if (Playthrough* playthrough = host_.playthrough()) {
        // The next step gives the stride. One given here would outlive a key released before then.
        playthrough->steer(steering_.after_mouse(playthrough->aim(), move.by), {});
    }
}

void MainLoop::act_on(const Typed& typed) {
    menu_input_.typed += typed.text;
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
        interface_.pause();
        break;
    case Notice::Quit:
        quitting_ = true;
        break;
    }
}

} // namespace blobber
