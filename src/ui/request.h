// What the player asked for through the interface, for the application to carry out.
#pragma once

#include "play/press.h"
#include "sim/command.h"
#include "ui/settings.h"

#include <string>
#include <variant>
#include <vector>

namespace blobber::ui {

namespace request {

struct NewGame {
    /// None for the ready-made party.
    std::vector<Hero> heroes;
    /// None for the campaign.
    LevelId trial;
    bool operator==(const NewGame&) const = default;
};
struct Save {
    /// Empty for a new one.
    std::string slot;
    std::string name;
    bool operator==(const Save&) const = default;
};
struct Load {
    std::string slot;
    bool backup = false;
    bool operator==(const Load&) const = default;
};
struct DeleteSave {
    std::string slot;
    bool operator==(const DeleteSave&) const = default;
};
/// Autosaves the game in progress, and drops it.
struct MainMenu {
    bool operator==(const MainMenu&) const = default;
};
struct Quit {
    bool operator==(const Quit&) const = default;
};
/// A click on the HUD: press it and release it.
struct Tap {
    Press press{};
    bool operator==(const Tap&) const = default;
};
/// From a screen: carried out at once, while the screen holds the game.
struct Give {
    Command command;
    bool operator==(const Give&) const = default;
};
/// Takes back the last action.
struct Rewind {
    bool operator==(const Rewind&) const = default;
};
/// Makes a readied spell the one that the cast key casts.
struct ChooseSpell {
    Slot caster{};
    SpellId spell;
    bool operator==(const ChooseSpell&) const = default;
};
/// A sound that comes from no place in the world.
struct Sound {
    SoundId id;
    bool operator==(const Sound&) const = default;
};
/// Apply and store them all, bindings included.
struct ChangeSettings {
    Settings settings;
    bool operator==(const ChangeSettings&) const = default;
};
/// A line of script from the console. What it prints goes to Interface::answer().
struct RunLine {
    std::string text;
    bool operator==(const RunLine&) const = default;
};

/// Writes a replay and a log into the user folder.
struct ReportProblem {
    bool operator==(const ReportProblem&) const = default;
};
/// The application looks for mods, and answers by Interface::show_mods().
struct ShowMods {
    bool operator==(const ShowMods&) const = default;
};
/// Enables just these, in this order, and loads the content again.
struct UseMods {
    std::vector<std::string> ids;
    bool operator==(const UseMods&) const = default;
};

} // namespace request

using Request =
    std::variant<request::NewGame, request::Save, request::Load, request::DeleteSave,
                 request::MainMenu, request::Quit, request::Tap, request::Give, request::Rewind,
                 request::ChooseSpell, request::Sound, request::ChangeSettings, request::RunLine,
                 request::ReportProblem, request::ShowMods, request::UseMods>;
using Requests = std::vector<Request>;

/// A button that leads out of a failure.
struct WayOut {
    std::string label;
    Request request;
};
using WaysOut = std::vector<WayOut>;

} // namespace blobber::ui
