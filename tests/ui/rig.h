// An Interface with the game's own content and no window, worked by menu actions.
#pragma once

#include "support/fixtures.h"
#include "ui/interface.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blobber::ui {

[[nodiscard]] Folders shipped_folders();

class Rig : public testing::Test {
protected:
    explicit Rig(const Content& content = test::content());

    /// Begins a game in the empty hall.
    void start();
    /// A monster that hunts the party from this far ahead of it.
    ActorId spawn(const std::string& type, float metres);
    void hear(const Event& event);

    /// Each answers the requests made, without the sounds.
    Requests frame(MenuInput input = {}, float seconds = 0);
    Requests press(Action action) { return frame({.pressed = {action}}); }
    Requests click(std::string_view label);
    /// Finds the button by the four directions alone, and accepts it.
    Requests choose(std::string_view label);
    void pass(float seconds);

    [[nodiscard]] std::vector<std::string> labels() const;
    [[nodiscard]] std::string focused() const;
    [[nodiscard]] Widget widget(std::string_view label) const;

    Holds holds;
    /// They follow each ChangeSettings, as the application's do.
    Settings settings;
    PadStyle pad_style{};
    Device device = Device::Keyboard;
    glm::ivec2 size{1280, 720};
    std::vector<std::string> slots;
    std::optional<Game> game;
    Interface interface;
};

} // namespace blobber::ui
