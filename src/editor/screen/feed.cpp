#include "editor/screen/feed.h"

#include "base/overloaded.h"
#include "editor/screen/imgui_input.h"
#include "input/control_names.h"

#include <SDL_scancode.h>
#include <imgui.h>

namespace blobber::editor {
namespace {

constexpr int FRAMES_TO_SETTLE = 3;

} // namespace

void Feed::add(RawSignal signal) {
    if (!waiting_.empty() && std::holds_alternative<PointerMove>(waiting_.back()) &&
        std::holds_alternative<PointerMove>(signal)) {
        waiting_.pop_back();
    }
    waiting_.push_back(std::move(signal));
}

Modifiers Feed::modifiers() const {
    Modifiers all{};
    for (const Control control : down_) {
        all |= modifier_of(control);
    }
    return all;
}

void Feed::set(ControlEdge edge) {
    if (edge.control == key_control(SDL_SCANCODE_KP_ENTER)) {
        edge.control = key_control(SDL_SCANCODE_RETURN);
    }
    const auto& [control, down] = edge;
    if (control.source == Source::Wheel) {
        imgui_input::tell_wheel(down ? static_cast<float>(control.sign) : 0);
        return;
    }
    if (down) {
        pressed_ = Binding{control, modifiers()};
        down_.insert(control);
    } else {
        down_.erase(control);
    }
    imgui_input::tell_modifiers(held("Ctrl"), held("Shift"));
    if (control.source == Source::Key && imgui_input::tell_key(control.code, down)) {
        resting_ = 1;
    } else if (control.source == Source::Mouse && imgui_input::tell_button(control.code, down)) {
        resting_ = down ? 0 : FRAMES_TO_SETTLE;
    }
}

void Feed::give(Vec2 scale) {
    pressed_.reset();
    if (resting_ > 0 || waiting_.empty()) {
        resting_ = std::max(resting_ - 1, 0);
        return;
    }
    const RawSignal signal = std::move(waiting_.front());
    waiting_.pop_front();
    std::visit(
        Overloaded{
            [&](ControlEdge edge) { set(edge); },
            [&](const PointerMove& move) { imgui_input::tell_pointer(move.to * scale); },
            [](const Typed& typed) { ImGui::GetIO().AddInputCharactersUTF8(typed.text.c_str()); },
            [&](Notice notice) {
                if (notice == Notice::FocusLost) {
                    release_all();
                }
            }},
        signal);
}

void Feed::release_all() {
    waiting_.clear();
    for (const Control control : std::set{down_}) {
        set({control, false});
    }
}

bool Feed::pressed(std::string_view keys) const {
    return pressed_ && *pressed_ == Binding::parse("key:" + std::string{keys}).value();
}

bool Feed::held(std::string_view key) const {
    return !down_.empty() && down_.contains(find_control("key", key).value());
}

} // namespace blobber::editor
