// The editors, behind one door. Only paint() needs a window or OpenGL.
#pragma once

#include "editor/checks/checker.h"
#include "editor/tools/test_run.h"
#include "input/signals.h"
#include "render/renderer.h"
#include "ui/kit/widget.h"

namespace blobber::editor {

/// The key that begins a test run, and that the application is to take for ending one.
inline constexpr std::string_view PLAY_KEY = "F6";

struct Setting {
    /// It need not exist yet.
    std::filesystem::path mod;
    /// It is the game's own content, without which the editors themselves cannot start.
    bool is_the_game = false;
    /// What it is laid over, the game's content first, and what those load as.
    std::vector<std::filesystem::path> beneath;
    std::shared_ptr<const Content> content;
    std::filesystem::path assets;
    std::filesystem::path fonts;
    /// Where every editor keeps its scratch folder.
    std::filesystem::path scratch;
    Checks checks;
};

namespace request {
struct Play {
    /// With the mod as it is now, saved or not.
    std::shared_ptr<const Content> content;
    TestRun run;
};
/// For the main menu. Any unsaved work has been asked about, here and before Quit.
struct Leave {};
struct Quit {};
} // namespace request
using Request = std::variant<request::Play, request::Leave, request::Quit>;

class Editor {
public:
    [[nodiscard]] static Result<std::unique_ptr<Editor>> open(Setting setting);
    /// Once it has painted, it must go before the OpenGL context does.
    ~Editor();

    void hear(RawSignal signal);
    /// Acts on all that it has heard, and lays out the tools. `window` is in the pointer's units.
    [[nodiscard]] std::optional<Request> frame(glm::ivec2 pixels, glm::ivec2 window, float seconds);
    /// Draws the last frame over the bound framebuffer. With `wait`, the 3D view is up to date.
    [[nodiscard]] Result<> paint(Quality quality, bool wait);

    [[nodiscard]] const std::filesystem::path& folder() const;

    // For scripts.

    /// The next frame unfolds and scrolls to the widget with this label or id.
    void reveal(std::string key);
    /// Waits for the check, and for all else that is done in the background.
    void catch_up();
    [[nodiscard]] std::span<const ui::Widget> widgets() const;
    /// The tool, whether there is unsaved work, the problems, and the mod's files.
    [[nodiscard]] Value state() const;

private:
    class Shell;
    explicit Editor(std::unique_ptr<Shell> shell);

    std::unique_ptr<Shell> shell_;
};

} // namespace blobber::editor
