#include "editor/shell/furniture.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

constexpr std::size_t MOST_PROBLEMS_SHOWN = 3;
/// A level with a hole in its legend has one for each cell.
constexpr std::size_t MOST_PROBLEMS_LISTED = 200;
constexpr float DIALOG_WIDTH = 480;
constexpr float STATUS_HEIGHT = 26;

constexpr auto KEYS = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"F6", "Play from the pointer, and come back"},
    {"Ctrl+S", "Save"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"1 to 9", "The level editor's tools"},
    {"Wheel, right drag, Home", "Zoom, move and fit the plan"},
    {"Right click", "Stand the 3D view there"},
    {"W A S D, Q E", "Walk and turn in the 3D view"},
    {"Ctrl+click", "Add a thing to the selection"},
    {"Ctrl+C, Ctrl+X, Ctrl+V", "Copy, cut, paste at the pointer"},
    {"R, Shift+R, Delete", "Turn or remove the selection"},
    {"I", "Take up the ground at the pointer"},
    {"Escape", "Back to Select, then select nothing"},
});

void show_problems(Desk& desk, Rect rect) {
    const Panel panel{"problems", rect};
    const Problems& problems = desk.checker.problems();
    for (std::size_t index = 0; index < std::min(problems.size(), MOST_PROBLEMS_LISTED); ++index) {
        const Problem& problem = problems[index];
        const Tag tag{problem.where + ": " + problem.cause, "problem " + std::to_string(index + 1),
                      problem.cause +
                          (problem.about ? "\nClick to go there." : "\nMend it in a text editor.")};
        if (desk.kit.area(tag, {Kit::room(REST), ROW - GAP})) {
            desk.destination = problem;
        }
        Rect row = Kit::last_rect();
        const bool hot = ImGui::IsItemHovered();
        const float width = std::min(desk.kit.measure(problem.where).x, row.width / 3);
        desk.kit.letter(row.cut_left(width), problem.where, hot ? colour::GOLD : colour::HARM);
        desk.kit.letter(row.inset(3 * GAP, 0), problem.cause, hot ? colour::FOCUSED : colour::BONE);
    }
}

} // namespace

void show_foot(Desk& desk, Rect& area) {
    const std::size_t count = desk.checker.problems().size();
    {
        Rect rect = area.cut_bottom(STATUS_HEIGHT);
        const Panel panel{"status", rect, {}, ImGuiWindowFlags_NoScrollbar};
        rect = rect.inset(10, 0);
        const bool known = desk.checker.up_to_date();
        const std::string verdict = !known ? "Checking…"
                                    : count == 0
                                        ? "No problems"
                                        : fmt::format("{} problem{}", count, count == 1 ? "" : "s");
        const Tint tint = count == 0 ? colour::HEALING : colour::HARM;
        const Rect corner = rect.cut_right(120);
        desk.kit.letter(corner, verdict, known ? tint : colour::FAINT, Size::Body, 1);
        desk.kit.list({verdict}, corner, {}, false);
        if (!desk.news().empty()) {
            desk.kit.letter(rect, desk.news(), colour::GOLD);
            desk.kit.list({desk.news()}, rect, {}, false);
        }
    }
    if (count > 0) {
        show_problems(
            desk,
            area.cut_bottom(static_cast<float>(std::min(count, MOST_PROBLEMS_SHOWN)) * ROW + 14));
    }
}

void show_dialog(Desk& desk) {
    if (desk.dialogs.empty()) {
        return;
    }
    Kit& kit = desk.kit;
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const bool opening = !ImGui::IsPopupOpen("dialog");
    if (opening) {
        ImGui::OpenPopup("dialog");
    }
    ImGui::SetNextWindowPos(im(screen * Vec2{0.5F, 0.45F}), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({DIALOG_WIDTH, 0}, {DIALOG_WIDTH, screen.y * 0.85F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{20, 14});
    const bool shown = ImGui::BeginPopupModal(
        "dialog", nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    // A list that is open inside it has the keys first.
    const bool takes_keys = !opening && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const Dialog dialog = desk.dialogs.front();
    kit.set_overlay(true);
    kit.heading(dialog.title);
    if (!dialog.words.empty()) {
        kit.text(dialog.words);
    }
    if (dialog.body) {
        dialog.body();
    }
    ImGui::Dummy({1, GAP});
    std::vector<Tag> answers;
    for (const Dialog::Answer& answer : dialog.answers) {
        answers.push_back({.label = answer.label, .lit = answers.empty()});
    }
    std::optional<std::size_t> given = kit.buttons(answers, static_cast<int>(answers.size()));
    kit.set_overlay(false);
    if (takes_keys && !ImGui::IsAnyItemActive() &&
        (kit.keys().pressed("Enter") || kit.keys().pressed("Escape"))) {
        given = kit.keys().pressed("Enter") ? 0 : answers.size() - 1;
    }
    if (given) {
        ImGui::CloseCurrentPopup();
        desk.dialogs.pop_front();
    }
    ImGui::EndPopup();
    if (given && dialog.answers.at(*given).act) {
        dialog.answers.at(*given).act();
    }
}

Dialog keys_dialog(Kit& kit) {
    return {.title = "Keys", .body = [&kit] {
                for (const auto& [keys, use] : KEYS) {
                    ImGui::Dummy({Kit::room(REST), ROW - GAP});
                    Rect row = Kit::last_rect();
                    kit.letter(row.cut_left(190), keys, colour::GOLD);
                    kit.letter(row, use, colour::BONE);
                }
            }};
}

} // namespace blobber::editor
