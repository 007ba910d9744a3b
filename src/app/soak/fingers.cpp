#include "app/soak/fingers.h"

namespace blobber::soak {

void Fingers::tell(const Result<>& done) {
    if (!done) {
        throw Halt{done.error()};
    }
    rig_.take_input({focused_, !down_.empty()});
}

void Fingers::set(Control control, bool down) {
    if (control.source == Source::PadAxis) {
        tilt(control.code, down ? static_cast<float>(control.sign) : 0);
        return;
    }
    set_plugged(plugged_ || control.device() == Device::Pad);
    if (down) {
        down_.insert(control);
    } else {
        down_.erase(control);
    }
    tell(devices_.set(control, down));
}

void Fingers::set(const Binding& binding, bool down) {
    for (const Control control : binding.controls()) {
        set(control, down);
    }
}

void Fingers::tilt(int axis, float value) {
    const Control control{Source::PadAxis, axis};
    set_plugged(true);
    if (value != 0) {
        down_.insert(control);
    } else {
        down_.erase(control);
    }
    tell(devices_.set_axis(control, value));
}

void Fingers::tap(const Binding& binding) {
    set(binding, true);
    rig_.frame();
    set(binding, false);
}

void Fingers::tap(Action action) {
    // A copy, since the press may change the bindings.
    const std::vector<Binding> bindings = rig_.loop().settings().bindings.of(action);
    bindings.empty() ? rig_.frame() : tap(bindings.front());
}

void Fingers::click(Vec2 place) {
    point_at(place);
    tap(Action::Click);
}

void Fingers::point_at(Vec2 place) {
    devices_.place_mouse(place / rig_.loop().viewport().pixels_per_unit());
    tell();
}

void Fingers::move_mouse(glm::ivec2 by) {
    devices_.move_mouse(by);
    tell();
}

void Fingers::type(std::string_view text) {
    PretendDevices::type(text);
    tell();
}

void Fingers::set_plugged(bool plugged) {
    if (std::exchange(plugged_, plugged) != plugged) {
        std::erase_if(down_, [](Control control) { return control.device() == Device::Pad; });
        tell(plugged ? devices_.plug() : devices_.unplug());
    }
}

void Fingers::set_focus(bool focused) {
    focused_ = focused;
    PretendDevices::set_focus(focused);
    tell();
}

void Fingers::let_go() {
    while (!down_.empty()) {
        set(*down_.begin(), false);
    }
    if (!focused_) {
        set_focus(true);
    }
}

} // namespace blobber::soak
