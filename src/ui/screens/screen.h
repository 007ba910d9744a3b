// A screen, and what it is given to lay out a frame.
#pragma once

#include "play/game.h"
#include "ui/kit/form.h"
#include "ui/save_card.h"

#include <functional>
#include <memory>

namespace blobber::ui {

/// What the screens know of saved games.
struct Saves {
    ListSaves list;
    /// As it was when the game began, or was last loaded or saved.
    World kept;
    /// How many saves the player has made.
    int made{};
    /// Goes up whenever the list would differ.
    int changes{};
};

/// A screen's own copy of the list, which it asks for again only after a change.
class ListedSaves {
public:
    const SaveCards& of(const Saves& saves) {
        if (std::exchange(changes_seen_, saves.changes) != saves.changes) {
            cards_ = saves.list();
        }
        return cards_;
    }

private:
    SaveCards cards_;
    std::optional<int> changes_seen_;
};

class Screen;

/// What every screen of a frame is given.
struct Surroundings {
    Canvas& canvas;
    const MenuInput& input;
    Requests& requests;
    const Saves& saves;
    /// A screen may change them: the interface then asks the application to follow.
    Settings& settings;
    /// Null at the main menu.
    const Game* game{};
    const Content& content;
};

struct Stage : Surroundings {
    Form& form;
    /// Seconds since the screen opened.
    float age{};

    // The screen sets these, and they take effect once it is laid out.

    bool close = false;
    /// The screen has changed by itself, and must be laid out again.
    bool stale = false;
    /// Goes over this one.
    std::unique_ptr<Screen> open;
};

struct Needs {
    /// In units. The interface's size gives way to it.
    Vec2 area = LEAST_AREA;
    /// It would stand across the party's cards.
    bool hides_party = false;
    /// The next press of anything, as MenuInput::captured.
    bool capture = false;
    /// Whose actions it takes beside the menus'.
    Context context = Context::Menu;
};
/// For a screen that cannot be made shorter.
inline constexpr Needs TALL{.area = {LEAST_AREA.x, 690}};

class Screen {
public:
    virtual ~Screen() = default;

    /// As scripts know it.
    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual Needs needs() const { return {}; }
    /// The face of someone in the world who is to be kept in view.
    [[nodiscard]] virtual std::optional<Vec3> speaker() const { return {}; }
    /// What happens while it is the top one, from the Event that opened it on.
    virtual void hear(const World& /*world*/, const Content& /*content*/, const Event& /*event*/) {}
    /// Lays out one frame, and acts on what its Form reports.
    virtual void build(Stage& stage) = 0;
};

} // namespace blobber::ui
