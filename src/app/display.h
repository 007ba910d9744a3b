// A window with an OpenGL 3.3 context and the Renderer that draws in it.
#pragma once

#include "app/main_loop.h"
#include "app/stopwatch.h"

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
    /// It is minimised, or on another desktop.
    [[nodiscard]] bool hidden() const;
    void hide();
    /// Runs a frame of that much wall time, and shows it unless the window is hidden. While its
    /// level is not ready to draw, the loop shows progress.
    [[nodiscard]] Result<> run_frame(MainLoop& loop, std::int64_t nanoseconds);
    /// Draws the loop's last frame, unseen. With `wait`, its scenery is whole and up to date.
    [[nodiscard]] Result<> draw(MainLoop& loop, bool wait = true);
    /// The same, and shows it.
    [[nodiscard]] Result<> show(MainLoop& loop);
    [[nodiscard]] Result<> screenshot(MainLoop& loop, const std::filesystem::path& file);
    /// The most frames to show in a second.
    [[nodiscard]] int frame_limit(const VideoSettings& video) const;

private:
    Display() = default;
    Result<> open_window(glm::ivec2 size, Visibility visibility);
    /// Holds or frees the pointer, takes text, fills the screen and waits for it, as the loop asks.
    void obey(const MainLoop& loop);
    /// Works for a moment on a level that is not ready to draw.
    Result<> prepare(MainLoop& loop);
    /// Makes the Renderer, at first and whenever the loop's content has changed.
    Result<> follow_content(MainLoop& loop);
    /// The same, and gives it the quality that is chosen.
    Result<> follow(MainLoop& loop);

    SDL_Window* window_{};
    void* context_{};
    /// The Renderer's threads may still read it when the loop has gone.
    std::shared_ptr<const Content> content_;
    std::optional<Renderer> renderer_;
    Stopwatch since_frame_;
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
