// Which control of a screen has the focus, and how the menu actions and the pointer move it.
#pragma once

#include "input/menu_input.h"
#include "ui/kit/rect.h"

#include <string>

namespace blobber::ui {

/// Input acts on the controls as the player last saw them, so a screen that has not been shown yet
/// takes none: the press that opened it cannot also use it.
class Focus {
public:
    struct Outcome {
        bool moved = false;
        /// The id of the control that was pressed.
        std::optional<std::string> pressed;
        bool back = false;
        /// Turns of the wheel, downward.
        int scroll{};
    };

    /// Begins a frame. `scale` is pixels to a unit.
    [[nodiscard]] Outcome take(const MenuInput& input, float scale);
    /// Declares a control of this frame, and answers whether it has the focus.
    [[nodiscard]] bool offer(std::string_view id, Rect rect);
    /// Ends a frame. If no control had the focus, the first takes it and this answers true: the
    /// frame is then out of date.
    [[nodiscard]] bool settle();

private:
    struct Stop {
        std::string id;
        Rect rect;
    };

    [[nodiscard]] const Stop* stop_at(Vec2 point) const;
    void move(Vec2 step);

    std::vector<Stop> stops_;
    std::string focused_;
};

} // namespace blobber::ui
