// Opens the window, and says plainly why when it cannot.
#include "app/display.h"

#include "app/window_icon.h"
#include "editor/editor.h"

#include <SDL.h>
#include <fmt/format.h>

namespace blobber {
namespace {

constexpr int USUAL_REFRESH_RATE = 60;
/// The limit stays above the screen's own rate, so that it never fights a working vsync.
constexpr int SPARE_FRAMES_A_SECOND = 10;
constexpr int LOWEST_FRAME_CAP = 30;
constexpr glm::ivec2 SMALLEST_WINDOW{640, 360};

/// With no display SDL falls back to one of these by itself.
bool shows_nothing(std::string_view driver) {
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

Result<> start_video(Visibility visibility) {
    if (visibility == Visibility::Unseen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (visibility == Visibility::OnScreen &&
        (!started || shows_nothing(SDL_GetCurrentVideoDriver()))) {
        return failure("There is no display to open a window on. Start Blobber from a desktop; "
                       "'blobber script' works without one.");
    }
    if (!started) {
        return failure(fmt::format("Cannot draw without a display: {}", SDL_GetError()));
    }
    return {};
}

} // namespace

Result<std::unique_ptr<Display>> Display::open(const Launch& launch, Visibility visibility) {
    std::unique_ptr<Display> display{new Display};
    display->forced_quality_ = launch.quality;
    return start_video(visibility)
        .and_then([&] { return display->open_window(launch.size, visibility); })
        .map([&] { return std::move(display); });
}

Result<> Display::open_window(glm::ivec2 size, Visibility visibility) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // One would keep software off its quick paths.
    window_ =
        SDL_CreateWindow("Blobber", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    context_ = window_ == nullptr ? nullptr : SDL_GL_CreateContext(window_);
    if (context_ == nullptr) {
        return failure(fmt::format("Blobber needs OpenGL 3.3, which this machine's graphics driver "
                                   "does not offer ({}).",
                                   SDL_GetError()));
    }
    if (visibility == Visibility::OnScreen) {
        const glm::ivec2 smallest = glm::min(size, SMALLEST_WINDOW);
        SDL_SetWindowMinimumSize(window_, smallest.x, smallest.y);
        set_window_icon(window_);
        SDL_GL_SetSwapInterval(1); // This can fail, so frames are also limited by the clock.
        SDL_StopTextInput();       // Or an input method would swallow the letter keys.
    }
    return {};
}

Display::~Display() {
    renderer_.reset();
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

Viewport Display::viewport() const {
    Viewport viewport;
    SDL_GL_GetDrawableSize(window_, &viewport.pixels.x, &viewport.pixels.y);
    SDL_GetWindowSize(window_, &viewport.window.x, &viewport.window.y);
    return {glm::max(viewport.pixels, 1), glm::max(viewport.window, 1)};
}

bool Display::hidden() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

void Display::hide() {
    SDL_HideWindow(window_);
}

Result<> Display::run_frame(MainLoop& loop, std::int64_t nanoseconds) {
    Stopwatch stopwatch;
    loop.set_viewport(viewport());
    loop.frame(nanoseconds);
    obey(loop);
    FrameCost cost = loop.cost();
    cost.interface = stopwatch.lap() - cost.steps;
    Result<> shown = hidden() ? Result<>{} : prepare(loop).and_then([&] { return show(loop); });
    cost.draw = stopwatch.lap();
    cost.frame = since_frame_.lap();
    cost.tally = renderer_ ? renderer_->tally() : render::Tally{};
    loop.report_cost(cost);
    return shown;
}

void Display::obey(const MainLoop& loop) {
    if (std::exchange(captured_, loop.captures_pointer()) != loop.captures_pointer()) {
        SDL_SetRelativeMouseMode(captured_ ? SDL_TRUE : SDL_FALSE);
    }
    if (std::exchange(fullscreen_, loop.fullscreen()) != loop.fullscreen()) {
        SDL_SetWindowFullscreen(window_, fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (std::exchange(taking_text_, loop.takes_text()) != loop.takes_text()) {
        taking_text_ ? SDL_StartTextInput() : SDL_StopTextInput();
    }
    if (const bool vsync = loop.settings().video.vsync; std::exchange(vsync_, vsync) != vsync) {
        SDL_GL_SetSwapInterval(vsync ? 1 : 0);
    }
}

Result<> Display::follow_content(MainLoop& loop) {
    if (renderer_) {
        return {};
    }
    quality_.reset();
    content_ = loop.lend_content([this] { renderer_.reset(); });
    return Renderer::create(*content_, assets_folder(),
                            forced_quality_.value_or(suggested_quality()))
        .map([&](Renderer made) { renderer_ = std::move(made); });
}

Result<> Display::follow(MainLoop& loop) {
    if (Result<> followed = follow_content(loop); !followed) {
        return followed;
    }
    const QualityChoice choice = loop.settings().video.quality;
    const std::optional<QualityChoice> before = std::exchange(quality_, choice);
    if (before ? before != choice : !forced_quality_) {
        forced_quality_.reset();
        // In the order of QualityChoice.
        const std::array qualities{suggested_quality(), Quality::Low, Quality::Medium,
                                   Quality::High};
        renderer_->set_quality(qualities.at(static_cast<std::size_t>(choice)));
    }
    return {};
}

Result<> Display::prepare(MainLoop& loop) {
    if (loop.editing()) {
        return {};
    }
    return follow(loop).map([&] { loop.prepare(*renderer_); });
}

Result<> Display::draw(MainLoop& loop, bool wait) {
    if (loop.editing()) {
        return loop.editor().paint(forced_quality_.value_or(suggested_quality()), wait);
    }
    return follow(loop).and_then(
        [&] { return loop.draw(*renderer_, wait ? Polish::Whole : Polish::Rough); });
}

Result<> Display::show(MainLoop& loop) {
    return draw(loop, false).map([&] { SDL_GL_SwapWindow(window_); });
}

Result<> Display::screenshot(MainLoop& loop, const std::filesystem::path& file) {
    return draw(loop).and_then([&] { return save_screenshot(file, loop.viewport().pixels); });
}

int Display::frame_limit(const VideoSettings& video) const {
    if (video.frame_cap > 0) {
        return std::max(video.frame_cap, LOWEST_FRAME_CAP);
    }
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return std::max(mode.refresh_rate, USUAL_REFRESH_RATE) +
           (video.vsync ? SPARE_FRAMES_A_SECOND : 0);
}

} // namespace blobber
