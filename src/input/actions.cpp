// The action table itself.
#include "input/actions.h"

#include <algorithm>
#include <array>

namespace blobber {
namespace {

using enum Action;
constexpr Context WORLD = Context::World;
constexpr Context MENU = Context::Menu;
constexpr Context ANYWHERE = Context::Anywhere;
using namespace trait;

constexpr std::array<ActionRow, ACTION_COUNT> TABLE{{
    {Forward, "forward", "Walk forward", WORLD, "key:W key:Up pad:LY-", STEADY},
    {Back, "back", "Walk back", WORLD, "key:S key:Down pad:LY+", STEADY},
    {StrafeLeft, "strafe_left", "Step left", WORLD, "key:A pad:LX-", STEADY},
    {StrafeRight, "strafe_right", "Step right", WORLD, "key:D pad:LX+", STEADY},
    {TurnLeft, "turn_left", "Turn left", WORLD, "key:Left pad:RX-", STEADY},
    {TurnRight, "turn_right", "Turn right", WORLD, "key:Right pad:RX+", STEADY},
    {LookUp, "look_up", "Look up", WORLD, "key:Home pad:RY-", STEADY},
    {LookDown, "look_down", "Look down", WORLD, "key:End pad:RY+", STEADY},
    {Run, "run", "Run", WORLD, "key:Ctrl", STEADY},
    {Jump, "jump", "Jump", WORLD, "key:Space key:X pad:Y"},
    {Interact, "interact", "Use", WORLD, "key:E pad:A"},
    {Attack, "attack", "Attack", WORLD, "key:F mouse:1 pad:RT"},
    {Cast, "cast", "Cast", WORLD, "mouse:2 key:V pad:LT"},
    {Wait, "wait", "Wait", WORLD, "key:Q pad:B"},
    {Everybody, "everybody", "Everybody attacks", WORLD, "key:G pad:RB"},
    {Ability1, "ability_1", "First ability", WORLD, "key:T mouse:4"},
    {Ability2, "ability_2", "Second ability", WORLD, "key:Y mouse:5"},
    {Guard, "guard", "Guard", WORLD, "key:Z"},
    {ChangeRank, "change_rank", "Change rank", WORLD, "key:Shift+Z"},
    {Study, "study", "Study a foe", WORLD, "key:O"},
    {TurnMode, "turn_mode", "Turns or real time", WORLD, "key:Enter key:Tab pad:Back"},
    {Rewind, "rewind", "Turn the hourglass", WORLD, "key:Backspace", AFTER_DEFEAT},
    {Member1, "member_1", "First member", WORLD, "key:1", ON_PARTY_SCREENS},
    {Member2, "member_2", "Second member", WORLD, "key:2", ON_PARTY_SCREENS},
    {Member3, "member_3", "Third member", WORLD, "key:3", ON_PARTY_SCREENS},
    {Member4, "member_4", "Fourth member", WORLD, "key:4", ON_PARTY_SCREENS},
    {NextMember, "next_member", "Next member", WORLD, "key:N pad:R3"},
    {NextTarget, "next_target", "Next target", WORLD, "key:Shift+F pad:L3"},
    {NextSpell, "next_spell", "Next spell", WORLD, "key:C pad:X"},
    {NextCaster, "next_caster", "Next caster", WORLD, "key:Shift+C"},
    {NextPatient, "next_patient", "Choose who is healed", WORLD, "key:P"},
    {HealPotion, "heal_potion", "Healing potion", WORLD, "key:H"},
    {ManaPotion, "mana_potion", "Mana potion", WORLD, "key:U"},
    {Inventory, "inventory", "Inventory", WORLD, "key:I pad:Up", ON_PARTY_SCREENS},
    {Character, "character", "Character", WORLD, "key:K pad:Left", ON_PARTY_SCREENS},
    {SpellBook, "spell_book", "Spell book", WORLD, "key:B pad:Right", ON_PARTY_SCREENS},
    {Crafting, "crafting", "Crafting", WORLD, "key:L", ON_PARTY_SCREENS},
    {Map, "map", "Map", WORLD, "key:M pad:Down", ON_PARTY_SCREENS},
    {Bestiary, "bestiary", "Bestiary", WORLD, "key:Shift+B", ON_PARTY_SCREENS},
    {Journal, "journal", "Journal", WORLD, "key:Shift+M", ON_PARTY_SCREENS},
    {Rest, "rest", "Rest or wait", WORLD, "key:R"},
    {QuickSave, "quick_save", "Quick save", WORLD, "key:F5"},
    {QuickLoad, "quick_load", "Quick load", ANYWHERE, "key:F9"},
    {ScrollLogUp, "scroll_log_up", "Older messages", WORLD, "key:PageUp wheel:Up"},
    {ScrollLogDown, "scroll_log_down", "Newer messages", WORLD, "key:PageDown wheel:Down"},
    {FreePointer, "free_pointer", "Free the pointer", WORLD, "mouse:3", WAY_OUT},
    {Wheel, "wheel", "Action wheel", WORLD, "pad:LB"},
    {Help, "help", "Help", WORLD, "key:F1"},
    {Pause, "pause", "Pause", WORLD, "key:Escape pad:Start", ESSENTIAL | WAY_OUT},
    {MenuUp, "menu_up", "Up", MENU, "key:Up key:W pad:Up pad:LY-", ESSENTIAL | REPEATS},
    {MenuDown, "menu_down", "Down", MENU, "key:Down key:S pad:Down pad:LY+", ESSENTIAL | REPEATS},
    {MenuLeft, "menu_left", "Left", MENU, "key:Left key:A pad:Left pad:LX-", ESSENTIAL | REPEATS},
    {MenuRight, "menu_right", "Right", MENU, "key:Right key:D pad:Right pad:LX+",
     ESSENTIAL | REPEATS},
    {MenuAccept, "menu_accept", "Choose", MENU, "key:Enter key:KeypadEnter key:Space key:E pad:A",
     ESSENTIAL},
    {MenuBack, "menu_back", "Back", MENU, "key:Escape pad:B pad:Start", ESSENTIAL},
    {ScrollUp, "scroll_up", "Scroll up", MENU, "key:PageUp wheel:Up pad:RY-", REPEATS},
    {ScrollDown, "scroll_down", "Scroll down", MENU, "key:PageDown wheel:Down pad:RY+", REPEATS},
    {PreviousTab, "previous_tab", "Previous tab", MENU, "key:Shift+Tab pad:LB"},
    {NextTab, "next_tab", "Next tab", MENU, "key:Tab pad:RB"},
    {Erase, "erase", "Erase", MENU, "key:Backspace pad:X", REPEATS | YIELDS},
    {Delete, "delete", "Delete", MENU, "key:Delete pad:Y", REPEATS | YIELDS},
    {LineStart, "line_start", "Start of the line", MENU, "key:Home pad:LT", YIELDS},
    {LineEnd, "line_end", "End of the line", MENU, "key:End pad:RT", YIELDS},
    {PreviousHero, "previous_hero", "Previous hero", Context::Party, "key:Q pad:LT"},
    {NextHero, "next_hero", "Next hero", Context::Party, "key:N pad:RT"},
    {Ready, "ready", "Ready a spell", Context::Party, "key:R pad:X"},
    {Options, "options", "Options for an item", Context::Party, "key:F mouse:2 pad:Y"},
    {Sort, "sort", "Sort", Context::Party, "key:O pad:R3"},
    {Filter, "filter", "Filter", Context::Party, "key:T pad:L3"},
    {Click, "click", "Click", Context::Pointer, "mouse:1"},
    {Console, "console", "Console", ANYWHERE, "key:Backquote", NEVER_TEXT},
    {Fullscreen, "fullscreen", "Full screen", ANYWHERE, "key:Alt+Enter"},
    {Screenshot, "screenshot", "Screenshot", ANYWHERE, "key:F12"},
    {Gauges, "gauges", "Frame figures", ANYWHERE, "key:F3"},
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
    constexpr std::array NAMES{"world", "menu", "party", "pointer", "anywhere", "defeat"};
    return NAMES.at(static_cast<std::size_t>(context));
}

bool clash(const ActionRow& first, const ActionRow& second) {
    const auto shadows = [](const ActionRow& over, const ActionRow& under) {
        return over.context == ANYWHERE || (over.context == Context::Pointer && under.has(WAY_OUT));
    };
    const auto yields = [](const ActionRow& under, const ActionRow& over) {
        return under.has(YIELDS) && over.context == Context::Party;
    };
    if (yields(first, second) || yields(second, first)) {
        return false;
    }
    return shadows(first, second) || shadows(second, first) ||
           (first.context == WORLD) == (second.context == WORLD);
}

} // namespace blobber
