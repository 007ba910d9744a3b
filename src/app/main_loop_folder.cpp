// What the main loop has to do with the user folder: mods, reports, and what it finds at the start.
#include "app/main_loop.h"
#include "base/field_writer.h"
#include "base/json.h"
#include "content/assets.h"

#include <fmt/core.h>

#include <ostream>

namespace blobber {
namespace {

/// Loading again costs the picture its level, so it is spared when it would change nothing.
bool looks_the_same(const Content& before, const Content& now) {
    const replay::Provenance then = provenance_of(before);
    const replay::Provenance provenance = provenance_of(now);
    return then.content == provenance.content && then.mods == provenance.mods &&
           Assets{assets_folder(), now}.folders().size() == 1;
}

} // namespace

void MainLoop::report(const std::string& trouble, const std::string& title) {
    black_box_.messages() << trouble << '\n';
    interface_.alert(trouble, title);
}

void MainLoop::read_user_folder() {
    const std::optional<BlackBox::Crash> crash = black_box_.take_earlier_crash();
    // A mod that crashes the main menu would otherwise keep the player from switching it off.
    const bool without_mods = crash && crash->before_any_game && !settings().mods.empty();
    if (!settings().mods.empty() && !without_mods) {
        lay_enabled_mods(); // First, since it closes every screen.
    }
    if (!settings_file_.trouble().empty()) {
        report(settings_file_.trouble(), "Settings were damaged");
    }
    const std::filesystem::path pads = launch_.user_folder / "gamecontrollerdb.txt";
    if (std::error_code ignored; std::filesystem::exists(pads, ignored)) {
        devices_.load_pad_mappings(pads).or_else(
            [&](const std::string& why) { report(why, "The list of pads was not read"); });
    }
    if (crash) {
        report(fmt::format("Blobber crashed when it last ran. A replay and a log, "
                           "which will help to find the fault, are in\n{}{}",
                           crash->report.string(),
                           without_mods ? "\n\nIn case a mod was the cause, none is in use until "
                                          "you have been to Mods."
                                        : ""),
               "There was a crash");
    }
    black_box_.note("Settings: " + settings_file_.changes());
}

void MainLoop::lay_enabled_mods(bool afresh) {
    Result<Laid> laid = lay_mods(launch_, settings().mods);
    if (!laid) { // The game's own files, or a `--mod`, have been broken since the start.
        report(laid.error(), "The mods stay as they were");
        return;
    }
    left_out_ = std::move(laid->left_out);
    if (afresh || !looks_the_same(*content_, laid->content)) {
        replace_content(std::move(laid->content));
        host_.show_main_menu();
    }
    if (!left_out_.empty()) {
        report(account_of(left_out_, launch_),
               left_out_.size() == 1 ? "A mod was left out" : "Mods were left out");
    }
}

std::shared_ptr<const Content> MainLoop::lend_content(std::function<void()> recall) {
    recall_content_ = std::move(recall);
    return content_;
}

void MainLoop::replace_content(Content content) {
    host_.saving().finish(); // A save that is still being written reads the content.
    if (recall_content_) {
        std::exchange(recall_content_, {})();
    }
    *content_ = std::move(content);
    black_box_.forget_content();
    interface_.forget_pictures();
}

void MainLoop::use_mods(const ModIds& ids) {
    if (ids.empty() && settings().mods.empty()) {
        return;
    }
    Settings changed = settings();
    changed.mods = ids;
    const Result<> stored = changed != settings() ? settings_file_.replace(changed) : Result<>{};
    // The console can begin a game under the screen that asked for this.
    if (host_.game() == nullptr) {
        lay_enabled_mods();
    }
    if (!stored) {
        interface_.alert(stored.error());
    }
}

void MainLoop::report_problem() {
    const World& world = host_.world();
    black_box_.note(fmt::format("A problem is reported at tick {}, at {} in {}. Settings: {}",
                                world.now.count, to_json(write_fields(world.party.body.position)),
                                world.level.text, settings_file_.changes()));
    const Result<std::filesystem::path> folder = black_box_.report();
    if (!folder) {
        report(folder.error(), "No report was written");
        return;
    }
    report(fmt::format("A replay of your game and a log are in\n{}\n\nNothing has been sent. To "
                       "report the problem, pass that folder on with a few words on what went "
                       "wrong.",
                       folder->string()),
           "The report is ready");
}

} // namespace blobber
