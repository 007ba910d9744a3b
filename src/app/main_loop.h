// The one main loop. A window runs it on the wall clock, and a script on a pretend one.
#pragma once

#include "app/framing.h"
#include "app/host.h"
#include "app/mods.h"
#include "app/settings_file.h"
#include "app/steering.h"
#include "input/devices.h"
#include "input/wheel.h"
#include "play/fixed_step.h"
#include "ui/frame_cost.h"

namespace blobber {

namespace editor {
class Editor;
struct TestRun;
} // namespace editor

/// The size of the picture, and of the window in the units that the pointer moves in.
struct Viewport {
    glm::ivec2 pixels{};
    glm::ivec2 window{};

    [[nodiscard]] Vec2 pixels_per_unit() const { return Vec2{pixels} / Vec2{window}; }
};

/// Where a frame's steps end early.
struct StopAt {
    std::optional<Ticks> tick;
    bool held = false;
};

class MainLoop {
public:
    /// The longest that a frame should last while it is idle().
    static constexpr float LONGEST_IDLE_SECONDS = 1.0F;

    /// It plays `content`, until the player's mods change that. A Display that it has drawn on
    /// must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<MainLoop>>
    create(Content content, Launch launch, Hands hands, Sound sound, std::ostream& messages);

    /// Ends the recording, however the run went. Answers the first failure of the two.
    [[nodiscard]] Result<> end(const Result<>& run);

    /// Input, the steps that fall due in this much wall time, then the interface and the sound.
    /// Answers whether a step reached `stop`.
    bool frame(std::int64_t nanoseconds, const StopAt& stop = {});
    /// Acts on whatever waits in the event queue. Every frame begins with it.
    void take_input();
    /// The same, after waiting up to that long for something to come.
    void await_input(int milliseconds);
    /// Brings the widgets and the picture up to date. No time passes.
    void lay_out();
    /// Runs ticks flat out, without frames. There must be a game.
    void run_ticks(Ticks count);
    /// The steps of a frame, without the rest of it.
    bool run_steps(int steps, const StopAt& stop);
    /// While there is one, it steers before each step in place of the held controls.
    void set_pilot(std::function<void(Playthrough&)> pilot) { pilot_ = std::move(pilot); }

    // In main_loop_editing.cpp.

    /// Opens the editors on a mod, or given no folder on one in the user folder.
    [[nodiscard]] Result<> edit(const std::filesystem::path& folder);
    /// The editors have the window. During a test run they are open, but the game has it.
    [[nodiscard]] bool editing() const { return editor_ && !testing_; }
    /// They must be open.
    [[nodiscard]] editor::Editor& editor() { return *editor_; }
    /// Of whichever has the window.
    [[nodiscard]] std::span<const ui::Widget> widgets() const;
    [[nodiscard]] std::string_view screen() const;

    // In main_loop_picture.cpp.

    [[nodiscard]] View view() const;
    /// While the level is not ready to draw, from 0 to 1: the game is held, and says how far it is.
    void set_loading(std::optional<float> progress);
    /// Lets the renderer work on the level for a moment. Without this, draw() waits for it.
    void prepare(Renderer& renderer);
    /// Draws the last frame.
    [[nodiscard]] Result<> draw(Renderer& renderer, Polish polish = Polish::Whole);

    void set_viewport(Viewport viewport) { viewport_ = viewport; }
    void watch_actions(std::function<void(Action)> watcher) { watcher_ = std::move(watcher); }

    /// Lines from the console. They are run between frames, by a script::Interpreter.
    [[nodiscard]] std::vector<std::string> take_lines() { return std::exchange(lines_, {}); }
    void answer(std::string text, bool failed) { interface_.answer(std::move(text), failed); }

    [[nodiscard]] const Settings& settings() const { return settings_file_.settings(); }
    [[nodiscard]] Host& host() { return host_; }
    [[nodiscard]] SettingsFile& settings_file() { return settings_file_; }
    [[nodiscard]] ui::Interface& interface() { return interface_; }
    [[nodiscard]] const ui::Interface& interface() const { return interface_; }
    [[nodiscard]] BlackBox& black_box() { return black_box_; }
    [[nodiscard]] Speakers& speakers() { return speakers_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] Hints hints() const;
    /// For a reader on other threads, which must stop when `recall` is called: the content is about
    /// to change.
    [[nodiscard]] std::shared_ptr<const Content> lend_content(std::function<void()> recall);
    /// A screen, the wheel, loading or lost focus has stopped the game.
    [[nodiscard]] bool stopped() const { return holds_->any(); }

    /// For a while there has been no input, and the game cannot go on without some.
    [[nodiscard]] bool idle() const;
    [[nodiscard]] bool loading() const { return loading_.has_value(); }
    /// Of the last frame. The loop itself fills in only the steps.
    [[nodiscard]] const FrameCost& cost() const { return cost_; }
    void report_cost(const FrameCost& cost);

    // What the window is to do.

    [[nodiscard]] bool captures_pointer() const;
    [[nodiscard]] bool fullscreen() const {
        return settings().video.mode == WindowMode::Borderless;
    }
    [[nodiscard]] bool takes_text() const {
        return editing() || interface_.listening() == Listening::Text;
    }
    [[nodiscard]] bool quitting() const { return quitting_; }
    /// The next draw() will keep its picture.
    [[nodiscard]] bool wants_screenshot() const { return wants_screenshot_; }

private:
    struct OpenWheel {
        Hold hold;
        WheelChoice choice;
    };

    /// Spares this header the editors'.
    struct CloseEditor {
        void operator()(editor::Editor* closing) const;
    };

    MainLoop(std::shared_ptr<Content> content, Launch launch, Hands hands, Sound sound,
             BlackBox black_box, std::unique_ptr<Holds> holds, ui::Interface interface);

    [[nodiscard]] Attention attention() const;

    // In main_loop_input.cpp.
    void act_on(ActionEdge edge);
    void act_on(const Binding& captured);
    void act_on(const PointerMove& move);
    void act_on(const Typed& typed);
    void act_on(Notice notice);
    void work_wheel(ActionEdge edge);
    void fire_from_wheel(Action action);
    void perform(ActionEdge edge);
    void begin(Action action);
    void rewind();
    void tell_interface(MenuInput input);
    void follow_changes();

    // In main_loop_folder.cpp.
    /// Tells the player of trouble, and the log and the terminal too.
    void report(const std::string& trouble, const std::string& title);
    void read_user_folder();
    /// Unless `afresh`, content that looks the same is left as it is.
    void lay_enabled_mods(bool afresh = false);
    void replace_content(Content content);
    void use_mods(const ModIds& ids);
    void report_problem();

    // In main_loop_editing.cpp.
    void run_editor(float seconds);
    void begin_test_run(const Content& content, const editor::TestRun& run);
    void return_to_editor();
    void leave_editor();
    void quit();

    void keep_screenshot();
    /// The game cannot go on without input.
    [[nodiscard]] bool waits_for_player() const;
    void run_interface(MenuInput input, float seconds);
    void change_settings(const Settings& changed);
    void carry_out(const ui::Request& request);
    void enter(std::optional<Game> loaded);

    /// At a fixed address, since all that follows keeps it. It changes only at the main menu.
    std::shared_ptr<Content> content_;
    std::function<void()> recall_content_;
    LeftOut left_out_;
    BlackBox black_box_;
    Launch launch_;
    SettingsFile settings_file_;
    Controls controls_;
    Devices devices_;
    Steering steering_;
    Speakers speakers_;
    /// At a fixed address, since the interface is made first and keeps it.
    std::unique_ptr<Holds> holds_;
    ui::Interface interface_;
    Host host_;
    FixedStep fixed_step_;
    float blend_ = 1.0F;
    FrameCost cost_;
    /// Since the last input, for as long as the game has waited for some.
    float seconds_waiting_{};
    Viewport viewport_;
    /// In the window's units.
    std::optional<Vec2> pointer_;
    /// Since the interface was last told.
    bool pointer_moved_ = false;
    bool pointer_freed_ = false;
    Hold lost_focus_;
    std::optional<float> loading_;
    Hold held_for_loading_;
    Framing framing_;
    bool wants_screenshot_ = false;
    int games_followed_{};
    std::optional<OpenWheel> wheel_;
    std::vector<std::string> lines_;
    bool quitting_ = false;
    /// The main menu opens with the next frame, once the game's autosave has its thumbnail.
    bool leaving_ = false;
    std::function<void(Action)> watcher_;
    std::function<void(Playthrough&)> pilot_;
    std::unique_ptr<editor::Editor, CloseEditor> editor_;
    bool testing_ = false;
};

} // namespace blobber
