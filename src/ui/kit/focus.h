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
    enum class Role : std::uint8_t {
        Plain,
        /// Left and right change its value, and leave the focus on it.
        Adjusts,
        /// The same, but a screen does not begin on it.
        Aside,
        /// The pointer can carry it elsewhere, so a click presses it only as it ends.
        Portable,
        /// All four directions are its own, as a map's are.
        Steered,
    };

    /// A portable control that the pointer has hold of.
    struct Carry {
        std::string id;
        /// In units.
        Vec2 at{};
    };

    struct Outcome {
        bool moved = false;
        /// The id of the control that was pressed.
        std::optional<std::string> pressed;
        /// Where, in units, if the pointer pressed it.
        std::optional<Vec2> clicked;
        /// Presses to the right on the focused control, if it adjusts.
        int adjust{};
        std::optional<Carry> dropped;
        bool back = false;
        /// Turns of the wheel, downward.
        int scroll{};
    };

    /// Begins a frame. `scale` is pixels to a unit.
    [[nodiscard]] Outcome take(const MenuInput& input, float scale);
    /// Declares a control of this frame, and answers whether it has the focus.
    [[nodiscard]] bool offer(std::string_view id, Rect rect, Role role = Role::Plain);
    /// The controls offered from now on form a pane. Up and down keep to a pane and to what was
    /// offered before the first, and left and right cross from one to the next.
    void begin_pane() { ++pane_; }
    [[nodiscard]] bool in_pane() const { return pane_ != 0; }
    /// The next control offered counts as the first.
    void start_here() { start_ = stops_.size(); }
    /// Withdraws the controls offered so far.
    void withdraw();
    /// Ends a frame. If no control had the focus, the nearest of its pane or else the first takes
    /// it, and this answers true: the frame is then out of date.
    [[nodiscard]] bool settle();

    [[nodiscard]] const std::string& focused() const { return focused_; }
    /// If there is no such control, the focus goes to the first.
    void give(std::string_view id) {
        focused_ = id;
        last_.reset();
    }

    /// Set once the pointer has moved away with it.
    std::optional<Carry> carried;
    /// The id of the control that follows the pointer until the click ends, if any.
    std::string dragged;
    /// The id of the field that is being typed in, if any. It ends when the focus leaves.
    std::string edited;
    /// Where its caret is, in bytes from the end.
    std::size_t after_caret{};
    /// All of its text is selected.
    bool selected = false;

private:
    struct Stop {
        std::string id;
        Rect rect;
        Role role{};
        /// From 1; zero for none.
        int pane{};
    };

    [[nodiscard]] const Stop* stop_at(Vec2 point) const;
    void move(Vec2 step, Outcome& outcome);
    void follow_grip(const MenuInput& input, float scale, Outcome& outcome);
    [[nodiscard]] const Stop& heir() const;

    std::vector<Stop> stops_;
    std::string focused_;
    int pane_{};
    std::size_t start_{};
    /// Where a click that has not ended took hold.
    std::optional<Carry> grip_;
    /// The control that had the focus when the last frame ended.
    std::optional<Stop> last_;
};

} // namespace blobber::ui
