#include "editor/kit/picker.h"

#include "base/text.h"

namespace blobber::editor {
namespace {

constexpr float LIST_WIDTH = 330;
constexpr std::size_t MOST_ROWS = 10;

/// Those that match, with any that is exactly what was typed first.
Options found_by(const std::string& search, const Choosing& choosing) {
    Options found = choosing.options();
    std::erase_if(found, [&](const Option& option) { return !matches(option, search); });
    const auto inexact = std::ranges::stable_partition(found, [&](const Option& option) {
        return option.id == search || lower_case(option.name) == lower_case(search);
    });
    if (choosing.open_ended && !search.empty() && inexact.size() == found.size()) {
        found.insert(found.begin(), {search, search, {}, true, "A new one."});
    }
    return found;
}

std::optional<std::string> show_list(Kit& kit, const Choosing& choosing) {
    static std::string search; // Only one list is ever open.
    if (ImGui::IsWindowAppearing()) {
        search.clear();
        ImGui::SetKeyboardFocusHere();
    }
    kit.line({.label = "Search", .width = LIST_WIDTH, .lit = true}, search,
             choosing.open_ended ? "Search, or type a new one" : "Search");
    const Options found = found_by(search, choosing);
    std::optional<std::string> chosen;
    const auto rows = static_cast<float>(std::clamp<std::size_t>(found.size(), 1, MOST_ROWS));
    ImGui::BeginChild("rows", {LIST_WIDTH, rows * (ROW + GAP) - GAP});
    for (const Option& option : found) {
        const bool first = &option == &found.front() && !search.empty();
        const bool plain = id_from(option.name, "") == id_from(option.id, "");
        if (kit.row({option.name, option.id, option.note, REST, first}, option.picture,
                    plain ? "" : option.id) ||
            (first && kit.keys().pressed("Enter"))) {
            chosen = option.id;
        }
    }
    if (found.empty()) {
        kit.note(search.empty() ? "There is none yet." : "Nothing is called that.");
    }
    ImGui::EndChild();
    return chosen;
}

/// Under the control, or over it where there is more room there.
void place_beside(Rect control) {
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const bool under = control.centre().y < screen.y / 2;
    const float left = std::min(control.x, screen.x - LIST_WIDTH - ROW);
    ImGui::SetNextWindowPos({left, under ? control.bottom() : control.y}, ImGuiCond_Always,
                            {0, under ? 0.0F : 1.0F});
}

std::optional<std::string> drop_down(Kit& kit, const Tag& tag, bool opens,
                                     const Choosing& choosing) {
    const Scope scope{tag.key()};
    if (opens) {
        ImGui::OpenPopup("list");
    }
    if (ImGui::IsPopupOpen("list")) {
        place_beside(Kit::last_rect());
    }
    if (!ImGui::BeginPopup("list")) {
        return std::nullopt;
    }
    const bool was_overlay = kit.set_overlay(true);
    std::optional<std::string> chosen = show_list(kit, choosing);
    kit.set_overlay(was_overlay);
    if (chosen || kit.keys().pressed("Escape")) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return chosen;
}

} // namespace

bool matches(const Option& option, std::string_view search) {
    return lower_case(option.name + '\n' + option.id).find(lower_case(search)) != std::string::npos;
}

std::optional<std::string> picker(Kit& kit, const Tag& tag, const Option& chosen,
                                  const Choosing& choosing) {
    const bool opens = kit.area(tag, {Kit::room(tag.width), ROW}, chosen.id);
    const bool hot = ImGui::IsItemHovered();
    Rect rect = Kit::last_rect();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low(rect), high(rect), ink(hot ? colour::CARD : colour::WELL), 3);
    list.AddRect(low(rect), high(rect), ink(colour::LINE), 3);
    kit.letter(rect.cut_right(18), "▾", hot ? colour::GOLD : colour::BRASS, Size::Body, 0.3F);
    if (!chosen.picture.empty()) {
        kit.picture(rect.cut_left(ROW).inset(1), chosen.picture);
    }
    rect.cut_left(GAP + 2);
    kit.letter(rect, chosen.name, tag.lit ? colour::BONE : colour::FAINT);
    return drop_down(kit, tag, opens, choosing);
}

std::optional<std::string> menu_button(Kit& kit, const Tag& tag, const Choosing& choosing) {
    return drop_down(kit, tag, kit.button(tag), choosing);
}

} // namespace blobber::editor
