// Works the pretend keyboard, mouse and pad, and remembers what is down.
#pragma once

#include "app/soak/rig.h"
#include "input/pretend_devices.h"

namespace blobber::soak {

class Fingers {
public:
    /// The rig must outlive this.
    explicit Fingers(Rig& rig) : rig_{rig} {}

    // Whatever needs the pad plugs it in.

    void set(Control control, bool down);
    void set(const Binding& binding, bool down);
    /// SDL's axis: from -1 to 1 for a stick, and from 0 to 1 for a trigger.
    void tilt(int axis, float value);
    /// Down, a frame, and up.
    void tap(const Binding& binding);
    /// By its first binding, if it has one.
    void tap(Action action);
    /// At a place in the picture.
    void click(Vec2 place);
    void point_at(Vec2 place);
    void move_mouse(glm::ivec2 by);
    void type(std::string_view text);
    void set_plugged(bool plugged);
    void set_focus(bool focused);
    /// Of all that is down; and the window has the focus again.
    void let_go();

    [[nodiscard]] bool plugged() const { return plugged_; }
    [[nodiscard]] bool focused() const { return focused_; }

private:
    void tell(const Result<>& done = {});

    Rig& rig_;
    PretendDevices devices_;
    /// An axis is here with no sign.
    std::set<Control> down_;
    bool plugged_ = false;
    bool focused_ = true;
};

} // namespace blobber::soak
