// The action table itself.
#include "input/actions.h"

#include <algorithm>
#include <array>

namespace blobber {
namespace {

using enum Action;
using enum Context;
using namespace trait;

constexpr std::array<ActionRow, ACTION_COUNT> TABLE{{
    {Forward, "forward", "Walk forward", World, "key:W key:Up pad:LY-", STEADY},
    {Back, "back", "Walk back", World, "key:S key:Down pad:LY+", STEADY},
    {StrafeLeft, "strafe_left", "Step left", World, "key:A pad:LX-", STEADY},
    {StrafeRight, "strafe_right", "Step right", World, "key:D pad:LX+", STEADY},
    {TurnLeft, "turn_left", "Turn left", World, "key:Left pad:RX-", STEADY},
    {TurnRight, "turn_right", "Turn right", World, "key:Right pad:RX+", STEADY},
    {LookUp, "look_up", "Look up", World, "key:Home pad:RY-", STEADY},
    {LookDown, "look_down", "Look down", World, "key:End pad:RY+", STEADY},
    {Run, "run", "Run", World, "key:Ctrl", STEADY},
    {Jump, "jump", "Jump", World, "key:Space key:X pad:Y"},
    {Interact, "interact", "Use", World, "key:E pad:A"},
    {Attack, "attack", "Attack", World, "key:F mouse:1 pad:RT"},
    {Cast, "cast", "Cast", World, "mouse:2 key:V pad:LT"},
    {Wait, "wait", "Wait", World, "key:Q pad:B"},
    {Everybody, "everybody", "Everybody attacks", World, "key:G pad:RB"},
    {TurnMode, "turn_mode", "Turns or real time", World, "key:Enter key:Tab pad:Back"},
    {Member1, "member_1", "First member", World, "key:1"},
    {Member2, "member_2", "Second member", World, "key:2"},
    {Member3, "member_3", "Third member", World, "key:3"},
    {Member4, "member_4", "Fourth member", World, "key:4"},
    {NextMember, "next_member", "Next member", World, "key:N pad:R3"},
    {NextTarget, "next_target", "Next target", World, "key:Z pad:L3"},
    {NextSpell, "next_spell", "Next spell", World, "key:C pad:X"},
    {NextCaster, "next_caster", "Next caster", World, "key:Shift+C"},
    {NextPatient, "next_patient", "Choose who is healed", World, "key:T"},
    {HealPotion, "heal_potion", "Healing potion", World, "key:H"},
    {ManaPotion, "mana_potion", "Mana potion", World, "key:M"},
    {QuickSave, "quick_save", "Quick save", World, "key:F5"},
    {QuickLoad, "quick_load", "Quick load", Anywhere, "key:F9"},
    {ScrollLogUp, "scroll_log_up", "Older messages", World, "key:PageUp wheel:Up"},
    {ScrollLogDown, "scroll_log_down", "Newer messages", World, "key:PageDown wheel:Down"},
    {FreePointer, "free_pointer", "Free the pointer", World, "mouse:3", WAY_OUT},
    {Wheel, "wheel", "Action wheel", World, "pad:LB"},
    {Pause, "pause", "Pause", World, "key:Escape pad:Start", ESSENTIAL | WAY_OUT},
    {MenuUp, "menu_up", "Up", Menu, "key:Up key:W pad:Up pad:LY-", ESSENTIAL | REPEATS},
    {MenuDown, "menu_down", "Down", Menu, "key:Down key:S pad:Down pad:LY+", ESSENTIAL | REPEATS},
    {MenuLeft, "menu_left", "Left", Menu, "key:Left key:A pad:Left pad:LX-", ESSENTIAL | REPEATS},
    {MenuRight, "menu_right", "Right", Menu, "key:Right key:D pad:Right pad:LX+",
     ESSENTIAL | REPEATS},
    {MenuAccept, "menu_accept", "Choose", Menu, "key:Enter key:KeypadEnter key:Space key:E pad:A",
     ESSENTIAL},
    {MenuBack, "menu_back", "Back", Menu, "key:Escape pad:B pad:Start", ESSENTIAL},
    {ScrollUp, "scroll_up", "Scroll up", Menu, "key:PageUp wheel:Up pad:RY-", REPEATS},
    {ScrollDown, "scroll_down", "Scroll down", Menu, "key:PageDown wheel:Down pad:RY+", REPEATS},
    {PreviousTab, "previous_tab", "Previous tab", Menu, "key:Shift+Tab pad:LB"},
    {NextTab, "next_tab", "Next tab", Menu, "key:Tab pad:RB"},
    {Erase, "erase", "Erase", Menu, "key:Backspace pad:X", REPEATS},
    {Delete, "delete", "Delete", Menu, "key:Delete pad:Y", REPEATS},
    {LineStart, "line_start", "Start of the line", Menu, "key:Home pad:LT"},
    {LineEnd, "line_end", "End of the line", Menu, "key:End pad:RT"},
    {Click, "click", "Click", Pointer, "mouse:1"},
    {Console, "console", "Console", Anywhere, "key:Backquote", NEVER_TEXT},
    {Fullscreen, "fullscreen", "Full screen", Anywhere, "key:Alt+Enter"},
}};

static_assert(std::ranges::all_of(TABLE, [](const ActionRow& row) {
    return &row == &TABLE[static_cast<std::size_t>(row.action)];
}));

} // namespace

std::span<const ActionRow> action_table() {
    return TABLE;
}

const ActionRow& row_of(Action action) {
    return TABLE.at(static_cast<std::size_t>(action));
}

std::optional<Action> find_action(std::string_view id) {
    const auto* row = std::ranges::find(TABLE, id, &ActionRow::id);
    return row == TABLE.end() ? std::nullopt : std::optional{row->action};
}

std::string_view name_of(Context context) {
    constexpr std::array<std::string_view, 4> NAMES{"world", "menu", "pointer", "anywhere"};
    return NAMES.at(static_cast<std::size_t>(context));
}

bool clash(const ActionRow& first, const ActionRow& second) {
    const auto shadows = [](const ActionRow& over, const ActionRow& under) {
        return over.context == Anywhere || (over.context == Pointer && under.has(WAY_OUT));
    };
    return shadows(first, second) || shadows(second, first) ||
           (first.context == World) == (second.context == World);
}

} // namespace blobber
