#include "editor/screen/imgui_input.h"

#include <SDL_clipboard.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>
#include <imgui.h>

#include <map>
#include <string>

// In Debian 13's version input is a queue of events, and in Debian 12's it is a state.
#define BLOBBER_IMGUI_QUEUES (IMGUI_VERSION_NUM >= 18900)

namespace blobber::editor::imgui_input {
namespace {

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

} // namespace

void introduce() {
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
#if BLOBBER_IMGUI_QUEUES
    // The Feed spaces presses out itself, and counts on each being seen in the frame it is given.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
}

bool tell_key(int scancode, bool down) {
    const auto key = TEXT_KEYS.find(scancode);
    if (key == TEXT_KEYS.end()) {
        return false;
    }
#if BLOBBER_IMGUI_QUEUES
    ImGui::GetIO().AddKeyEvent(key->second, down);
#else
    ImGui::GetIO().KeyMap[key->second] = scancode;
    ImGui::GetIO().KeysDown[scancode] = down;
#endif
    return true;
}

void tell_modifiers(bool ctrl, bool shift) {
#if BLOBBER_IMGUI_QUEUES
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
#else
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
#endif
}

bool tell_button(int button, bool down) {
    const auto known = BUTTONS.find(button);
    if (known == BUTTONS.end()) {
        return false;
    }
#if BLOBBER_IMGUI_QUEUES
    ImGui::GetIO().AddMouseButtonEvent(known->second, down);
#else
    ImGui::GetIO().MouseDown[known->second] = down;
#endif
    return true;
}

void tell_wheel(float notches) {
#if BLOBBER_IMGUI_QUEUES
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
#else
    ImGui::GetIO().MouseWheel += notches;
#endif
}

void tell_pointer(Vec2 at) {
#if BLOBBER_IMGUI_QUEUES
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
#else
    ImGui::GetIO().MousePos = {at.x, at.y};
#endif
}

} // namespace blobber::editor::imgui_input
