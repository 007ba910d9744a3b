// Reads the source, to keep every key, button and device query inside src/input.
#include "base/files.h"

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
};

TEST(RawInput, OnlyTheInputLayerAsksAboutKeysButtonsAndDevices) {
    const auto source = std::filesystem::path{BLOBBER_DATA_DIR} / "src";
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
