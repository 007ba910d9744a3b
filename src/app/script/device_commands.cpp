// Script commands that work the pretend keyboard, mouse, pad and window.
#include "app/script/interpreter.h"
#include "editor/editor.h"
#include "input/control_names.h"

#include <fmt/format.h>

namespace blobber::script {
namespace {

constexpr int FARTHEST_PIXEL = 1'000'000;

/// The rest of `key tap Shift+C` or `pad down A`.
Binding last_binding(std::string_view family, Words& words) {
    const std::string name = words.word("a name");
    words.end();
    return or_fail(Binding::parse(fmt::format("{}:{}", family, name)));
}

} // namespace

void Interpreter::operate(std::string_view how, const Binding& binding) {
    const auto set_all = [&](bool down) {
        for (const Control control : binding.controls()) {
            or_fail(devices_.set(control, down));
        }
        loop_.take_input();
    };
    set_all(how != "up");
    if (how == "tap") {
        run_frame();
        set_all(false);
        run_frame();
    }
}

void Interpreter::key(Words& words) {
    const std::string how = words.one_of({"down", "up", "tap"});
    operate(how, last_binding("key", words));
}

void Interpreter::mouse(Words& words) {
    const std::string how = words.one_of({"down", "up", "tap", "move", "to", "wheel"});
    if (how == "move" || how == "to") {
        const int least = how == "move" ? -FARTHEST_PIXEL : 0;
        const Vec2 given{words.number("X", static_cast<float>(least), FARTHEST_PIXEL),
                         words.number("Y", static_cast<float>(least), FARTHEST_PIXEL)};
        words.end();
        const glm::ivec2 whole{glm::round(given)};
        how == "move" ? devices_.move_mouse(whole) : devices_.place_mouse(whole);
    } else if (how == "wheel") {
        operate("tap", last_binding("wheel", words));
    } else {
        operate(how, last_binding("mouse", words));
    }
}

void Interpreter::type(Words& words) {
    PretendDevices::type(words.rest("the text"));
}

void Interpreter::pad(Words& words) {
    const std::string how = words.one_of({"plug", "unplug", "down", "up", "tap", "axis"});
    if (how == "plug" || how == "unplug") {
        words.end();
        or_fail(how == "plug" ? devices_.plug() : devices_.unplug());
    } else if (how == "axis") {
        const std::string name = words.one_of({"LX", "LY", "RX", "RY", "LT", "RT"});
        const bool is_trigger = name.ends_with('T');
        const float value = words.number("VALUE", is_trigger ? 0.0F : -1.0F, 1.0F);
        words.end();
        or_fail(devices_.set_axis(*find_control("pad", is_trigger ? name : name + "+"), value));
    } else {
        operate(how, last_binding("pad", words));
    }
}

void Interpreter::focus(Words& words) {
    const bool gained = words.one_of({"lost", "gained"}) == "gained";
    words.end();
    PretendDevices::set_focus(gained);
}

void Interpreter::resize(Words& words) {
    const glm::ivec2 size{words.integer("W", SMALLEST_SIZE.x, LARGEST_SIDE),
                          words.integer("H", SMALLEST_SIZE.y, LARGEST_SIDE)};
    words.end();
    if (limiter_) {
        throw Failure{"a window that is shown is resized by hand"};
    }
    // SDL cannot give an unseen window another size.
    if (const glm::ivec2 room = display_ ? display_->viewport().pixels : size;
        size.x > room.x || size.y > room.y) {
        throw Failure{fmt::format("after a screenshot the window cannot grow past {}x{}: start "
                                  "with a larger --size",
                                  room.x, room.y)};
    }
    loop_.set_viewport({size, size});
    loop_.lay_out();
}

void Interpreter::point(Words& words) {
    const std::string label = words.rest("a label");
    if (loop_.editing()) {
        loop_.editor().reveal(label);
    }
    loop_.lay_out();
    const ui::Widget* chosen = nullptr;
    std::vector<std::string_view> buttons;
    for (const ui::Widget& widget : loop_.widgets()) {
        const bool named = widget.label == label || (loop_.editing() && widget.id == label);
        if (named && (chosen == nullptr || widget.pressable > chosen->pressable)) {
            chosen = &widget;
        }
        if (widget.pressable) {
            buttons.emplace_back(widget.label);
        }
    }
    if (chosen == nullptr) {
        throw Failure{fmt::format("nothing on the {} screen is labelled '{}'; it offers '{}'",
                                  loop_.screen(), label, fmt::join(buttons, "', '"))};
    }
    if (!chosen->enabled) {
        throw Failure{fmt::format("'{}' is disabled", label)};
    }
    if (loop_.captures_pointer()) {
        throw Failure{loop_.hints().expand(
            "the mouse is steering the camera: free the pointer first, with {free_pointer}")};
    }
    devices_.place_mouse(chosen->rect.centre() / loop_.viewport().pixels_per_unit());
}

void Interpreter::click(Words& words) {
    const std::vector<Binding> clicks = loop_.settings().bindings.of(Action::Click);
    if (clicks.empty()) {
        throw Failure{"nothing is bound to the action 'click'"};
    }
    point(words);
    operate("tap", loop_.editing() ? Binding::parse("mouse:1").value() : clicks.front());
}

} // namespace blobber::script
