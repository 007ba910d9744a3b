// Reads the source, to keep every key, button and device query inside src/input.
#include "base/files.h"
#include "support/places.h"

#include <gtest/gtest.h>

#include <array>
#include <set>

namespace blobber {
namespace {

constexpr std::array RAW_INPUT{
    "SDL_SCANCODE", "SDLK_",           "SDL_BUTTON",    "SDL_CONTROLLER",    "SDL_GameController",
    "SDL_Joystick", "SDL_PollEvent",   "SDL_WaitEvent", "SDL_PeepEvents",    "SDL_GetKeyboardState",
    "MouseState",   "SDL_GetMod",      "ImGui::IsKey",  "ImGui::IsMouse",    "ImGui_ImplSDL",
    "SDL_KEYDOWN",  "SDL_MOUSEBUTTON", "SDL_Event",     "SDL_AddEventWatch", "\"key:",
    "\"mouse:",     "\"wheel:",        "\"pad:"};

/// A file, and the word that it may use.
const std::set<std::pair<std::string, std::string>> EXCEPTIONS{
    // It says how each of a pad's parts is drawn, and never asks whether one is pressed.
    {"ui/kit/key_cap.cpp", "\"pad:"},
    // The editors' keys are fixed, as those of any text field are. Their Feed turns the input
    // layer's signals into Dear ImGui's, whose drags and clicks four of their files read.
    {"editor/screen/feed.cpp", "\"key:"},
    {"editor/screen/imgui_input.cpp", "SDL_SCANCODE"},
    {"editor/screen/imgui_input.cpp", "SDL_BUTTON"},
    {"editor/screen/feed.cpp", "SDL_SCANCODE"},
    {"editor/editor.cpp", "ImGui::IsMouse"},
    {"editor/kit/graph.cpp", "ImGui::IsMouse"},
    {"editor/plan/gestures.cpp", "ImGui::IsMouse"},
    {"editor/plan/views.cpp", "ImGui::IsMouse"},
    // So a script's `click` presses the left button there, whatever is bound.
    {"app/script/device_commands.cpp", "\"mouse:"},
};

TEST(RawInput, OnlyTheInputLayerAsksAboutKeysButtonsAndDevices) {
    const auto source = test::in_source("src");
    int files_read = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source}) {
        if (!entry.is_regular_file() || entry.path().parent_path() == source / "input") {
            continue;
        }
        const std::string text = read_file(entry.path()).value();
        const std::string file = entry.path().lexically_relative(source).generic_string();
        for (const char* word : RAW_INPUT) {
            EXPECT_EQ(text.find(word) != std::string::npos, EXCEPTIONS.contains({file, word}))
                << file << " and " << word;
        }
        ++files_read;
    }
    EXPECT_GT(files_read, 0);
}

} // namespace
} // namespace blobber
