#include "editor/screen/feed.h"

#include "base/overloaded.h"
#include "input/control_names.h"

#include <SDL_clipboard.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>
#include <imgui.h>

#include <map>

namespace blobber::editor {
namespace {

constexpr int FRAMES_TO_SETTLE = 3;

/// Those that edit text.
const std::map<int, ImGuiKey> TEXT_KEYS{{SDL_SCANCODE_TAB, ImGuiKey_Tab},
                                        {SDL_SCANCODE_LEFT, ImGuiKey_LeftArrow},
                                        {SDL_SCANCODE_RIGHT, ImGuiKey_RightArrow},
                                        {SDL_SCANCODE_UP, ImGuiKey_UpArrow},
                                        {SDL_SCANCODE_DOWN, ImGuiKey_DownArrow},
                                        {SDL_SCANCODE_HOME, ImGuiKey_Home},
                                        {SDL_SCANCODE_END, ImGuiKey_End},
                                        {SDL_SCANCODE_DELETE, ImGuiKey_Delete},
                                        {SDL_SCANCODE_BACKSPACE, ImGuiKey_Backspace},
                                        {SDL_SCANCODE_RETURN, ImGuiKey_Enter},
                                        {SDL_SCANCODE_ESCAPE, ImGuiKey_Escape},
                                        {SDL_SCANCODE_A, ImGuiKey_A},
                                        {SDL_SCANCODE_C, ImGuiKey_C},
                                        {SDL_SCANCODE_V, ImGuiKey_V},
                                        {SDL_SCANCODE_X, ImGuiKey_X},
                                        {SDL_SCANCODE_Y, ImGuiKey_Y},
                                        {SDL_SCANCODE_Z, ImGuiKey_Z}};

const std::map<int, int> BUTTONS{{SDL_BUTTON_LEFT, ImGuiMouseButton_Left},
                                 {SDL_BUTTON_RIGHT, ImGuiMouseButton_Right},
                                 {SDL_BUTTON_MIDDLE, ImGuiMouseButton_Middle}};

const char* read_clipboard() {
    static std::string text;
    char* given = SDL_GetClipboardText();
    text = given != nullptr ? given : "";
    SDL_free(given);
    return text.c_str();
}

#if IMGUI_VERSION_NUM >= 18900
void tell_key(int scancode, bool down) {
    ImGui::GetIO().AddKeyEvent(TEXT_KEYS.at(scancode), down);
}
void tell_modifiers(bool ctrl, bool shift) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
}
void tell_button(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}
void tell_wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
void tell_pointer(Vec2 at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}
#else
void tell_key(int scancode, bool down) {
    ImGui::GetIO().KeyMap[TEXT_KEYS.at(scancode)] = scancode;
    ImGui::GetIO().KeysDown[scancode] = down;
}
void tell_modifiers(bool ctrl, bool shift) {
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
}
void tell_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}
void tell_wheel(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}
void tell_pointer(Vec2 at) {
    ImGui::GetIO().MousePos = {at.x, at.y};
}
#endif

} // namespace

void Feed::introduce() {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return read_clipboard(); };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        SDL_SetClipboardText(text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.GetClipboardTextFn = [](void*) { return read_clipboard(); };
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
#endif
}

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
        tell_wheel(down ? static_cast<float>(control.sign) : 0);
        return;
    }
    if (down) {
        pressed_ = Binding{control, modifiers()};
        down_.insert(control);
    } else {
        down_.erase(control);
    }
    tell_modifiers(held("Ctrl"), held("Shift"));
    if (control.source == Source::Key && TEXT_KEYS.contains(control.code)) {
        tell_key(control.code, down);
        resting_ = 1;
    } else if (control.source == Source::Mouse && BUTTONS.contains(control.code)) {
        tell_button(BUTTONS.at(control.code), down);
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
    std::visit(Overloaded{[&](ControlEdge edge) { set(edge); },
                          [&](const PointerMove& move) { tell_pointer(move.to * scale); },
                          [](const Typed& typed) {
                              ImGui::GetIO().AddInputCharactersUTF8(typed.text.c_str());
                          },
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
