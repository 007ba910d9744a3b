// The things that the monkey does.
#include "app/soak/chance.h"
#include "app/soak/monkey.h"
#include "app/soak/outing.h"
#include "input/random_controls.h"

namespace blobber::soak {
namespace {

/// In steps.
constexpr int LONGEST_PAUSE = 100;
constexpr int MOST_IDLE_FRAMES = 6;
constexpr int LONGEST_MOUSE_MOVE = 400;
constexpr glm::ivec2 LARGEST_WINDOW{3840, 2160};

/// Each of these reads or writes a whole game, so one in so many is pressed.
constexpr int COSTLY_ONE_IN = 3;

bool opens_a_screen(const ActionRow& row) {
    return (row.action >= Action::Inventory && row.action <= Action::Rest) ||
           row.action == Action::Help || row.action == Action::Pause;
}

} // namespace

void Monkey::use(Action action) {
    const std::vector<Binding> bindings = rig_.loop().settings().bindings.of(action);
    if (bindings.empty()) {
        return;
    }
    const Binding binding = any_of(dice_, bindings);
    const int style = dice_.below(10);
    fingers_.set(binding, true);
    if (style > 0) { // Else it is over before any step has seen it.
        rig_.frame();
    }
    if (style != 1) { // Else it stays down.
        fingers_.set(binding, false);
    }
}

Action Monkey::any_action(std::initializer_list<Context> contexts) {
    while (true) {
        const ActionRow& row = any_of(dice_, action_table());
        const bool costly = row.action == Action::QuickSave || row.action == Action::QuickLoad;
        if (std::ranges::count(contexts, row.context) > 0 && !opens_a_screen(row) &&
            (!costly || dice_.below(COSTLY_ONE_IN) == 0)) {
            return row.action;
        }
    }
}

void Monkey::idle() {
    rig_.frame();
    if (!rig_.loop().stopped()) {
        rig_.run_steps(dice_.below(LONGEST_PAUSE));
    }
    // Long enough for a held key to repeat in a menu.
    for (int left = dice_.below(MOST_IDLE_FRAMES); left > 0 && rig_.loop().stopped(); --left) {
        rig_.frame();
    }
}

void Monkey::walk() {
    using enum Action;
    constexpr std::array WAYS{Forward,  Forward,   Forward, Back,     StrafeLeft, StrafeRight,
                              TurnLeft, TurnRight, LookUp,  LookDown, Run,        Wheel};
    const std::vector<Binding> bindings = rig_.loop().settings().bindings.of(any_of(dice_, WAYS));
    if (!bindings.empty()) {
        const Binding binding = any_of(dice_, bindings);
        fingers_.set(binding, true);
        idle();
        fingers_.set(binding, dice_.percent(40));
    }
}

void Monkey::fight() {
    using enum Action;
    constexpr std::array DEEDS{Attack,    Attack,     Cast,     Cast,     Wait, Everybody, Jump,
                               NextSpell, NextCaster, Ability1, Ability2, Jump, NextTarget};
    use(any_of(dice_, DEEDS));
}

void Monkey::tap_in_the_world() {
    use(any_action({Context::World, Context::Anywhere}));
}

void Monkey::tap_in_a_menu() {
    use(dice_.percent(20) ? Action::MenuAccept : any_action({Context::Menu, Context::Party}));
}

void Monkey::open_a_screen() {
    std::vector<Action> actions{Action::Pause, Action::Pause, Action::Inventory, Action::Console};
    for (const ActionRow& row : action_table()) {
        if (opens_a_screen(row)) {
            actions.push_back(row.action);
        }
    }
    use(any_of(dice_, actions));
}

void Monkey::use_a_fixture() {
    visit_a_fixture(rig_, dice_);
    use(Action::Interact);
}

void Monkey::pick_a_fight() {
    visit_a_monster(rig_, dice_);
}

void Monkey::press_a_widget() {
    std::vector<ui::Rect> places;
    for (const ui::Widget& widget : rig_.loop().widgets()) {
        if (widget.pressable && (widget.enabled || dice_.percent(20))) {
            places.push_back(widget.rect);
        }
    }
    if (places.empty()) {
        rig_.frame();
        return;
    }
    const ui::Rect place = any_of(dice_, places);
    const Vec2 within{dice_.between(0, place.width), dice_.between(0, place.height)};
    fingers_.point_at(Vec2{place.x, place.y} + within);
    use(Action::Click);
}

void Monkey::press_anything() {
    const Control control = any_control(dice_);
    fingers_.set(control, true);
    if (dice_.percent(50)) {
        fingers_.set(control, false);
    }
}

void Monkey::move_mouse() {
    const auto some = [&] { return dice_.below(2 * LONGEST_MOUSE_MOVE) - LONGEST_MOUSE_MOVE; };
    fingers_.move_mouse({some(), some() / 4});
    rig_.frame();
}

void Monkey::tilt_a_stick() {
    const auto [axis, value] = any_tilt(dice_);
    fingers_.tilt(axis, value);
    idle();
}

void Monkey::type() {
    constexpr std::array TEXTS{
        "a",        "Wren 7", " ",
        "{jump}",   "{",      "%s%n",
        "a##b",     "../..",  "\"\\",
        "Åsa Ünal", "日本語", "🕯",
        "\xff",     "\t",     "a very long line of words that no field was made wide enough for"};
    fingers_.type(any_of(dice_, TEXTS));
}

void Monkey::lose_focus() {
    fingers_.set_focus(false);
    dice_.percent(50) ? idle() : press_anything();
    fingers_.set_focus(dice_.percent(90));
}

void Monkey::resize() {
    const auto side = [&](int axis) {
        return SMALLEST_SIZE[axis] + dice_.below(LARGEST_WINDOW[axis] - SMALLEST_SIZE[axis]);
    };
    const glm::ivec2 pixels{side(0), side(1)};
    // On a dense display the pointer moves in larger units.
    rig_.loop().set_viewport({pixels, pixels / (dice_.percent(20) ? 2 : 1)});
    ++rig_.tally().inputs;
    rig_.frame();
}

void Monkey::change_a_setting() {
    const SettingRow& row = any_of(dice_, setting_table());
    const auto steps = static_cast<int>((row.max - row.min) / row.step);
    Settings settings = rig_.loop().settings();
    row.set(settings, row.min + row.step * dice_.below(steps + 1));
    if (const Result<> stored = rig_.loop().settings_file().replace(settings); !stored) {
        throw Halt{stored.error()};
    }
}

void Monkey::change_the_frame_rate() {
    constexpr std::array RATES{2, 5, 8, 8, 13, 30, 60, 144};
    rig_.set_frame_rate(any_of(dice_, RATES));
}

} // namespace blobber::soak
