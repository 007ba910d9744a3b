// Joins the tools under one bar, and runs their frames.
#include "editor/editor.h"

#include "content/loading.h"
#include "editor/plan/level_tool.h"
#include "editor/shell/furniture.h"
#include "editor/shell/keeper.h"
#include "editor/tools/tools.h"

namespace blobber::editor {
namespace {

constexpr float BAR_HEIGHT = 41;
constexpr float TAB_WIDTH = 78;
constexpr float TITLE_WIDTH = 274;
constexpr float DEED_WIDTH = 70;

} // namespace

class Editor::Shell {
public:
    Shell(Setting given, ui::Typeface typeface, Starters new_things, std::unique_ptr<Scratch> own)
        : setting{std::move(given)}, scratch{std::move(own)}, workspace{setting.mod},
          catalogue{workspace, setting.beneath, setting.assets}, starters{std::move(new_things)},
          checker{workspace, *scratch, setting.checks, std::move(setting.content)},
          surface{std::move(typeface)} {}

    void lay_out(glm::ivec2 pixels, glm::ivec2 window, float seconds) {
        surface.begin_frame(pixels, window, seconds);
        kit.begin_frame();
        desk.age_news(seconds);
        // A step of the history lasts for as long as a drag does, or a stay in one field.
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || !ImGui::IsAnyItemActive()) {
            workspace.settle();
        }
        Rect area{0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
        show_bar(area.cut_top(BAR_HEIGHT));
        show_foot(desk, area);
        tool->show(area);
        show_dialog(desk);
        ImGui::Render();
        if (const std::optional<Problem> destination = std::exchange(desk.destination, {})) {
            go_to(*destination);
        }
        if (const std::optional<TestRun> run = std::exchange(desk.test_run, {})) {
            play(*run);
        }
    }

    Setting setting;
    std::unique_ptr<Scratch> scratch;
    Workspace workspace;
    Catalogue catalogue;
    Starters starters;
    Checker checker;
    Surface surface;
    Kit kit{surface};
    Desk desk{kit, workspace, catalogue, starters, checker};
    Keeper keeper{desk, *scratch, setting.is_the_game};
    LevelTool levels{desk, setting.assets};
    std::array<std::unique_ptr<Tool>, 5> others{quest_tool(desk), talk_tool(desk), class_tool(desk),
                                                form_tool(desk), manifest_tool(desk)};
    Tool* tool = &levels;
    std::optional<Request> request;

private:
    [[nodiscard]] std::vector<Tool*> tools() {
        std::vector<Tool*> all{&levels};
        std::ranges::transform(others, std::back_inserter(all), &std::unique_ptr<Tool>::get);
        return all;
    }

    void go_to(const Problem& problem) {
        const std::optional<Address>& address = problem.about;
        if (!address ||
            (!is_single(address->kind) && catalogue.find(address->whole()) == nullptr)) {
            return;
        }
        const std::vector<Tool*> all = tools();
        tool = *std::ranges::find_if(all, [&](Tool* each) { return each->edits(address->kind); });
        tool->go_to(problem);
    }

    void play(const TestRun& run) {
        checker.catch_up(false);
        if (checker.loads()) {
            desk.tell({}); // It would be old by the time the run is over.
            request = request::Play{checker.last_sound(), run};
        } else {
            desk.tell(
                "It cannot be played until these problems are mended. Click one to go to it.");
        }
    }

    /// A button at the right of the bar, or its key.
    bool deed(Tag tag, bool by_key = false) {
        ImGui::SameLine();
        tag.width = DEED_WIDTH;
        return (kit.button(tag) || by_key) && tag.enabled;
    }

    void show_deeds() {
        const bool free = desk.dialogs.empty() && !ImGui::IsAnyMouseDown();
        if (deed({.label = "Undo", .help = "Ctrl+Z", .enabled = workspace.can_undo()},
                 free && kit.shortcut("Ctrl+Z"))) {
            go_to({workspace.undo()});
        }
        if (deed({.label = "Redo", .help = "Ctrl+Y", .enabled = workspace.can_redo()},
                 free && (kit.shortcut("Ctrl+Y") || kit.shortcut("Ctrl+Shift+Z")))) {
            go_to({workspace.redo()});
        }
        if (deed({.label = "Save", .help = "Ctrl+S", .lit = workspace.unsaved()},
                 free && kit.keys().pressed("Ctrl+S"))) {
            keeper.save();
        }
        if (deed({.label = "Play",
                  .help = "F6 plays from the pointer, saved or not. F6 again comes back."},
                 free && kit.keys().pressed(PLAY_KEY))) {
            const std::optional<TestRun> run = tool->test_run();
            desk.test_run = run ? run : levels.test_run();
        }
        if (deed({.label = "Keys", .help = "F1"}, free && kit.shortcut("F1"))) {
            desk.dialogs.push_back(keys_dialog(kit));
        }
        if (deed({.label = "Leave",
                  .help = "Goes to the game's main menu, with this mod in use."})) {
            keeper.before_leaving([this] { request = request::Leave{}; });
        }
    }

    void show_bar(Rect rect) {
        constexpr float DEEDS = 6;
        const Panel panel{"bar", rect, {}, ImGuiWindowFlags_NoScrollbar};
        ImGui::Dummy({TITLE_WIDTH - GAP, ROW});
        Rect title = Kit::last_rect();
        kit.picture(title.cut_left(ROW).inset(-3),
                    (setting.assets / "interface" / "emblem.png").string());
        const Value* name = workspace.find({"mod", {}, {"name"}});
        kit.letter(title.inset(2 * GAP, 0),
                   name != nullptr && name->as<std::string>() ? *name->as<std::string>()
                                                              : mod_id(setting.mod),
                   colour::GOLD, Size::Heading);
        for (Tool* each : tools()) {
            ImGui::SameLine();
            if (kit.button({.label = std::string{each->title()},
                            .width = TAB_WIDTH,
                            .lit = each == tool})) {
                tool = each;
            }
        }
        ImGui::SameLine();
        ImGui::Dummy({Kit::room(-DEEDS * (DEED_WIDTH + GAP)), ROW});
        show_deeds();
    }
};

Editor::Editor(std::unique_ptr<Shell> shell) : shell_{std::move(shell)} {}
Editor::~Editor() = default;

Result<std::unique_ptr<Editor>> Editor::open(Setting setting) {
    if (std::error_code ignored; std::filesystem::exists(setting.mod, ignored) &&
                                 !std::filesystem::is_directory(setting.mod, ignored)) {
        return failure(setting.mod.string() + " is not a folder.");
    }
    Result<ui::Typeface> typeface = ui::Typeface::open(setting.fonts);
    if (!typeface) {
        return failure(typeface.error());
    }
    Result<Starters> starters = Starters::read(setting.assets);
    if (!starters) {
        return failure(starters.error());
    }
    return Scratch::open(setting.scratch, setting.mod).map([&](std::unique_ptr<Scratch> scratch) {
        return std::unique_ptr<Editor>{new Editor{std::make_unique<Shell>(
            std::move(setting), std::move(*typeface), std::move(*starters), std::move(scratch))}};
    });
}

void Editor::hear(RawSignal signal) {
    const auto* notice = std::get_if<Notice>(&signal);
    if (notice == nullptr || *notice != Notice::Quit) {
        shell_->surface.feed().add(std::move(signal));
    } else {
        shell_->keeper.before_leaving([this] { shell_->request = request::Quit{}; });
    }
}

std::optional<Request> Editor::frame(glm::ivec2 pixels, glm::ivec2 window, float seconds) {
    Shell& shell = *shell_;
    shell.checker.pass(seconds);
    shell.keeper.pass(seconds);
    do {
        shell.lay_out(pixels, window, std::exchange(seconds, 0.0F));
    } while (!shell.request && (shell.surface.feed().busy() || shell.kit.seeking()));
    if (shell.request) {
        shell.surface.feed().release_all();
        shell.keeper.catch_up();
    }
    return std::exchange(shell.request, {});
}

Result<> Editor::paint(Quality quality, bool wait) {
    Shell& shell = *shell_;
    const Result<unsigned> live =
        shell.tool == &shell.levels ? shell.levels.paint(quality, wait) : 0;
    return live.and_then([&](unsigned texture) { return shell.surface.paint(texture); });
}

const std::filesystem::path& Editor::folder() const {
    return shell_->setting.mod;
}

void Editor::reveal(std::string key) {
    shell_->kit.want(std::move(key));
}

void Editor::catch_up() {
    shell_->keeper.catch_up();
    shell_->checker.catch_up(true);
}

std::span<const ui::Widget> Editor::widgets() const {
    return shell_->kit.widgets();
}

Value Editor::state() const {
    Value problems{Value::List{}};
    for (const Problem& problem : shell_->checker.problems()) {
        problems.append({problem.where + ": " + problem.cause});
    }
    Value files{Value::Object{}};
    for (const auto& [name, document] : shell_->workspace.documents()) {
        for (const Entry& entry : entries_of(document.value)) {
            files[document.kind][entry.key] = entry.value;
        }
    }
    return record({{"tool", text_value(shell_->tool->title())},
                   {"unsaved", {shell_->workspace.unsaved()}},
                   {"problems", problems},
                   {"mod", files}});
}

} // namespace blobber::editor
