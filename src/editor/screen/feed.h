// Hands the keyboard and the mouse to Dear ImGui.
#pragma once

#include "input/signals.h"

#include <deque>
#include <optional>
#include <set>

namespace blobber::editor {

/// It gives one press a frame, so that none is lost however quickly they come.
class Feed {
public:
    void add(RawSignal signal);
    /// More frames are needed to act on all that has been added.
    [[nodiscard]] bool busy() const { return !waiting_.empty() || resting_ > 0; }
    /// Before a frame. `scale` turns the window's units into the layout's.
    void give(Vec2 scale);
    /// Forgets what is waiting, and lets go of everything.
    void release_all();

    /// In this frame. The name is as a script has it: `Ctrl+Z`.
    [[nodiscard]] bool pressed(std::string_view keys) const;
    [[nodiscard]] bool held(std::string_view key) const;

private:
    void set(ControlEdge edge);
    [[nodiscard]] Modifiers modifiers() const;

    std::deque<RawSignal> waiting_;
    /// Frames for a window that a press has opened to take the keyboard.
    int resting_{};
    std::set<Control> down_;
    std::optional<Binding> pressed_;
};

} // namespace blobber::editor
