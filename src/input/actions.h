// The one table of everything that a player can do with a key, a button or a stick.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace blobber {

/// In the order of the table.
enum class Action : std::uint8_t {
    Forward,
    Back,
    StrafeLeft,
    StrafeRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Run,
    Jump,
    Interact,
    Attack,
    Cast,
    Wait,
    Everybody,
    Ability1,
    Ability2,
    Guard,
    ChangeRank,
    Study,
    TurnMode,
    Rewind,
    Member1,
    Member2,
    Member3,
    Member4,
    NextMember,
    NextTarget,
    NextSpell,
    NextCaster,
    NextPatient,
    HealPotion,
    ManaPotion,
    Inventory,
    Character,
    SpellBook,
    Crafting,
    Map,
    Bestiary,
    Journal,
    Rest,
    QuickSave,
    QuickLoad,
    ScrollLogUp,
    ScrollLogDown,
    FreePointer,
    Wheel,
    Help,
    Pause,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    MenuAccept,
    MenuBack,
    ScrollUp,
    ScrollDown,
    PreviousTab,
    NextTab,
    Erase,
    Delete,
    LineStart,
    LineEnd,
    PreviousHero,
    NextHero,
    Ready,
    Options,
    Sort,
    Filter,
    Click,
    Console,
    Fullscreen,
    Screenshot,
    Gauges,
};
inline constexpr std::size_t ACTION_COUNT = static_cast<std::size_t>(Action::Gauges) + 1;

/// When an action is live. Contexts that are never live together can share a binding.
enum class Context : std::uint8_t {
    World,
    Menu,
    /// On the party's screens, beside the menus' own actions.
    Party,
    /// Wherever the pointer shows: in menus, and in the world while it is freed. There its
    /// bindings come before the world's.
    Pointer,
    Anywhere,
    /// On the defeat screen. No action is its own: see trait::AFTER_DEFEAT.
    Defeat,
};

/// A set of the bits in `trait`.
using ActionTraits = unsigned;

namespace trait {
/// It lasts while it is held, so unlike a press it resumes when a screen closes.
inline constexpr ActionTraits STEADY = 1U << 0U;
/// It fires again and again while it is held.
inline constexpr ActionTraits REPEATS = 1U << 1U;
/// It keeps a key and a pad binding: without it a player could not come back to undo a binding.
inline constexpr ActionTraits ESSENTIAL = 1U << 2U;
/// It takes the pointer back or leads to a menu, so no binding of the pointer's may shadow it.
inline constexpr ActionTraits WAY_OUT = 1U << 3U;
/// Its key never prints, or it would type itself into the line that it opens.
inline constexpr ActionTraits NEVER_TEXT = 1U << 4U;
/// A menu's action that gives its binding up on a screen whose own context has the same.
inline constexpr ActionTraits YIELDS = 1U << 5U;
/// A world action that is also live on the party's screens, where no other has its binding.
inline constexpr ActionTraits ON_PARTY_SCREENS = 1U << 6U;
/// A world action that is also live on the defeat screen, where no other has its binding.
inline constexpr ActionTraits AFTER_DEFEAT = 1U << 7U;
} // namespace trait

struct ActionRow {
    Action action{};
    /// As scripts, hints and settings.json write it.
    std::string_view id;
    /// As the player reads it.
    std::string_view name;
    Context context{};
    /// Bindings as text, with spaces between. The first for a device is the one that hints show.
    std::string_view defaults;
    ActionTraits traits{};

    [[nodiscard]] bool has(ActionTraits wanted) const { return (traits & wanted) != 0; }
};

[[nodiscard]] std::span<const ActionRow> action_table();
[[nodiscard]] const ActionRow& row_of(Action action);
[[nodiscard]] std::optional<Action> find_action(std::string_view id);

/// What the wheel offers, clockwise from the top.
inline constexpr std::array WHEEL_ACTIONS{
    Action::HealPotion, Action::QuickSave,     Action::NextPatient, Action::Rest,
    Action::ManaPotion, Action::ScrollLogDown, Action::NextCaster,  Action::ScrollLogUp};

/// While the wheel is open, the button of one action fires another at once.
struct WheelShortcut {
    Action button{};
    Action fires{};
};
inline constexpr std::array WHEEL_SHORTCUTS{WheelShortcut{Action::NextSpell, Action::Ability1},
                                            WheelShortcut{Action::Jump, Action::Ability2},
                                            WheelShortcut{Action::Everybody, Action::Guard},
                                            WheelShortcut{Action::NextMember, Action::ChangeRank},
                                            WheelShortcut{Action::NextTarget, Action::Study},
                                            WheelShortcut{Action::TurnMode, Action::Rewind},
                                            WheelShortcut{Action::Inventory, Action::Crafting},
                                            WheelShortcut{Action::SpellBook, Action::Bestiary},
                                            WheelShortcut{Action::Map, Action::Journal}};

[[nodiscard]] std::string_view name_of(Context context);
/// Whether one binding could not serve both.
[[nodiscard]] bool clash(const ActionRow& first, const ActionRow& second);

} // namespace blobber
