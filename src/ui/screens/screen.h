// A screen, and what it is given to lay out a frame.
#pragma once

#include "play/game.h"
#include "ui/kit/form.h"

#include <functional>
#include <memory>

namespace blobber::ui {

/// What the screens know of saved games.
struct Saves {
    /// The slots that hold one, the most recent first.
    std::function<std::vector<std::string>()> list;
    /// As it was when the game began, or was last loaded or saved.
    World kept;
    /// Goes up with each save, so that a screen can tell when to list them again.
    int made{};
};

class Screen;

struct Stage {
    Canvas& canvas;
    Form& form;
    Requests& requests;
    const Saves& saves;
    /// Null at the main menu.
    const Game* game{};
    /// Seconds since the screen opened.
    float age{};

    // The screen sets these, and they take effect once it is laid out.

    bool close = false;
    /// Goes over this one.
    std::unique_ptr<Screen> open;
};

class Screen {
public:
    virtual ~Screen() = default;

    /// As scripts know it.
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// Lays out one frame, and acts on what its Form reports.
    virtual void build(Stage& stage) = 0;
};

} // namespace blobber::ui
