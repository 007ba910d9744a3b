// A window with an OpenGL 3.3 context and the Renderer that draws in it.
#pragma once

#include "app/main_loop.h"

struct SDL_Window;

namespace blobber {

enum class Visibility : std::uint8_t {
    OnScreen,
    /// For screenshots: it needs no display.
    Unseen,
};

class Display {
public:
    /// It serves one MainLoop.
    [[nodiscard]] static Result<std::unique_ptr<Display>> open(const Launch& launch,
                                                               Visibility visibility);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    [[nodiscard]] Viewport viewport() const;
    /// Holds or frees the pointer, takes text, fills the screen and waits for it, as the loop asks.
    void obey(const MainLoop& loop);
    /// Works for a moment on a level that is not ready to draw. Meanwhile the loop shows progress.
    [[nodiscard]] Result<> prepare(MainLoop& loop);
    /// Draws the loop's last frame, unseen. With `wait`, an editor's 3D view is up to date in it.
    [[nodiscard]] Result<> draw(MainLoop& loop, bool wait = true);
    /// The same, and shows it.
    [[nodiscard]] Result<> show(MainLoop& loop);
    [[nodiscard]] Result<> screenshot(MainLoop& loop, const std::filesystem::path& file);
    /// The most frames to show in a second.
    [[nodiscard]] int frame_limit(const VideoSettings& video) const;

private:
    Display() = default;
    Result<> open_window(glm::ivec2 size, Visibility visibility);
    /// Makes the Renderer, at first and whenever the loop's content has changed.
    Result<> follow_content(MainLoop& loop);
    /// The same, and gives it the quality that is chosen.
    Result<> follow(MainLoop& loop);

    SDL_Window* window_{};
    void* context_{};
    /// A copy for the Renderer, whose threads go on when the loop replaces or drops its own.
    Content content_;
    std::optional<Renderer> renderer_;
    int content_changes_{};
    bool captured_ = false;
    bool fullscreen_ = false;
    bool taking_text_ = false;
    bool vsync_ = true;
    /// From the command line. It stands until the player changes the setting.
    std::optional<Quality> forced_quality_;
    /// The setting at the last picture.
    std::optional<QualityChoice> quality_;
};

} // namespace blobber
