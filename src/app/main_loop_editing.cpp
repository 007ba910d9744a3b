// What the main loop has to do with the editors: opening them, and the test runs that they ask for.
#include "app/main_loop.h"
#include "base/overloaded.h"
#include "bot/survey/survey.h"
#include "content/loading.h"
#include "editor/editor.h"
#include "input/control_names.h"

#include <fmt/core.h>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view FIRST_MOD = "my-adventure";

bool is_same_folder(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

/// The game's content and each `--mod`, but for the one that is being edited, which may be the
/// game's content itself.
editor::Setting setting_for(Launch launch, const fs::path& mod) {
    std::erase_if(launch.mods, [&](const fs::path& other) { return is_same_folder(other, mod); });
    const bool is_the_game = is_same_folder(mod, content_folder());
    editor::Setting setting{.mod = mod,
                            .is_the_game = is_the_game,
                            .beneath = launch.mods,
                            .assets = assets_folder(),
                            .fonts = fonts_folder(),
                            .scratch = launch.user_folder / "editor"};
    setting.beneath.insert(setting.beneath.begin(), is_the_game ? 0 : 1, content_folder());
    setting.checks.dead_ends = survey::dead_ends;
    setting.checks.load = [launch, is_the_game](const fs::path& draft) {
        Launch with_draft = launch;
        with_draft.mods.insert(is_the_game ? with_draft.mods.begin() : with_draft.mods.end(),
                               draft);
        return is_the_game ? load_content({with_draft.mods, assets_folder()})
                           : load_with_mods(with_draft, {});
    };
    return setting;
}

} // namespace

void MainLoop::CloseEditor::operator()(editor::Editor* closing) const {
    std::default_delete<editor::Editor>{}(closing);
}

Result<> MainLoop::edit(const fs::path& folder) {
    if (editor_) {
        return failure("the editors are open already");
    }
    std::error_code ignored; // Whatever is wrong with the path, saving names it.
    const fs::path given = folder.empty() ? launch_.user_folder / "mods" / FIRST_MOD : folder;
    const fs::path mod =
        (fs::weakly_canonical(fs::absolute(given, ignored), ignored) / "").parent_path();
    editor::Setting setting = setting_for(launch_, mod);
    setting.content = std::make_shared<const Content>(*content_);
    return editor::Editor::open(std::move(setting))
        .map([&](std::unique_ptr<editor::Editor> opened) {
            editor_.reset(opened.release());
            host_.saving().suspend(true);
            return_to_editor();
        });
}

void MainLoop::return_to_editor() {
    testing_ = false;
    devices_.reserve({});
    host_.show_main_menu();
}

void MainLoop::begin_test_run(const Content& content, const editor::TestRun& run) {
    replace_content(content);
    host_.enter(editor::set_up(*content_, run, launch_.seed.value_or(Launch::DEFAULT_SEED)));
    testing_ = true;
    lost_focus_.reset();
    devices_.reserve(find_control("key", editor::PLAY_KEY).value());
    interface_.tell(fmt::format("A test run. {} goes back to the editor.", editor::PLAY_KEY));
    follow_changes();
}

void MainLoop::leave_editor() {
    const fs::path mod = editor_->folder();
    editor_.reset();
    host_.saving().suspend(false);
    const auto is_the_mod = [&](const fs::path& other) { return is_same_folder(other, mod); };
    if (std::error_code ignored; fs::exists(mod, ignored) && !is_the_mod(content_folder()) &&
                                 std::ranges::none_of(launch_.mods, is_the_mod)) {
        launch_.mods.push_back(mod);
        if (const auto loaded = load_with_mods(launch_, {}); !loaded) {
            launch_.mods.pop_back();
            lay_enabled_mods(true);
            report(lines_of({loaded.error().front()}), "The mod was left out");
            return;
        }
    }
    lay_enabled_mods(true);
}

void MainLoop::run_editor(float seconds) {
    while (std::optional<RawSignal> signal = devices_.poll_raw()) {
        seconds_waiting_ = 0.0F;
        editor_->hear(std::move(*signal));
    }
    speakers_.frame(nullptr, 0, {.master = 0});
    if (const auto request = editor_->frame(viewport_.pixels, viewport_.window, seconds)) {
        using namespace editor::request;
        std::visit(Overloaded{[&](const Play& play) { begin_test_run(*play.content, play.run); },
                              [&](Leave) { leave_editor(); }, [&](Quit) { quitting_ = true; }},
                   *request);
    }
}

void MainLoop::quit() {
    if (editor_) {
        leaving_ = true; // Not at once, since a screen of the game may be asking.
        editor_->hear(Notice::Quit);
    } else {
        quitting_ = quitting_ || host_.saving().save_before_leaving(host_.played());
    }
}

std::span<const ui::Widget> MainLoop::widgets() const {
    return editing() ? editor_->widgets() : interface_.widgets();
}

std::string_view MainLoop::screen() const {
    return editing() ? "editor" : interface_.screen();
}

} // namespace blobber
