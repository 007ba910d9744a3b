// The plan and the 3D view as widgets: moving about in them.
#include "editor/plan/bench.h"

#include <fmt/core.h>

#include <cstdio>

namespace blobber::editor {
namespace {

/// In units to a metre.
constexpr float LEAST_ZOOM = 0.2F;
constexpr float MOST_ZOOM = 90;
constexpr float MOST_ZOOM_FITTED = 24;
constexpr float ZOOM_A_NOTCH = 1.2F;
constexpr float DEGREES_A_UNIT = 0.3F;
constexpr float METRES_A_SECOND = 6;
constexpr float DEGREES_A_SECOND = 130;

void fit_level(Bench& bench) {
    const Vec2 size = Vec2{glm::max(bench.sketch().size, 8)} * bench.sketch().side;
    const Vec2 fits = bench.lens.rect.size() / size;
    bench.lens.zoom = std::clamp(std::min(fits.x, fits.y) * 0.97F, LEAST_ZOOM, MOST_ZOOM_FITTED);
    bench.lens.centre_on(size / 2.0F);
}

void move_lens(Bench& bench) {
    const ImGuiIO& io = ImGui::GetIO();
    Lens& lens = bench.lens;
    if (bench.cursor && io.MouseWheel != 0) {
        lens.zoom =
            std::clamp(lens.zoom * std::pow(ZOOM_A_NOTCH, io.MouseWheel), LEAST_ZOOM, MOST_ZOOM);
        lens.corner += *bench.cursor - lens.to_level(vec(io.MousePos));
    }
    if (ImGui::IsItemActive() && (ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                                  ImGui::IsMouseDown(ImGuiMouseButton_Middle))) {
        lens.corner -= vec(io.MouseDelta) / lens.zoom;
    }
    if (bench.cursor && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
        vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Right)) == Vec2{}) {
        // A click on a thing is a wish to see it, not to stand inside it.
        const Vec2 back = *bench.cursor - heading(bench.view.aim.yaw) * 2.5F;
        const bool steps_back = !bench.thing_at(*bench.cursor).empty() &&
                                bench.floors()->in_layer(bench.level(), bench.layer, back);
        bench.stand_at(steps_back ? back : *bench.cursor);
    }
}

/// A script names a spot of the plan as `cell COLUMN ROW`, and may give fractions.
void list_wanted_cell(Bench& bench) {
    Vec2 cell{};
    if (std::sscanf(bench.kit.wanted().c_str(), "cell %f %f", &cell.x, &cell.y) != 2 ||
        !(glm::length(cell) < 2 * MAX_LEVEL_CELLS)) {
        return;
    }
    const Vec2 point = (cell + 0.5F) * bench.sketch().side;
    if (!bench.lens.rect.inset(2).contains(bench.lens.to_screen(point))) {
        bench.lens.centre_on(point);
    }
    bench.kit.list({bench.kit.wanted()}, Rect::around(bench.lens.to_screen(point), Vec2{1}));
}

void describe_cursor(Bench& bench) {
    const Cell cell = cell_at(bench.level(), *bench.cursor);
    std::string words = fmt::format("Cell {}, {}", cell.x, cell.y);
    if (const auto floor = bench.floors()->in_layer(bench.level(), bench.layer, *bench.cursor)) {
        words += fmt::format("   floor {:.2f} m", *floor);
    }
    if (const Path thing = bench.thing_at(*bench.cursor); !thing.empty()) {
        words += "   " + (thing.front() == "props" ? text_at(*reach(bench.level(), thing), "type")
                                                   : text_of(thing));
    }
    Rect plate = Rect{bench.lens.rect}.cut_top(20);
    plate.width = bench.kit.measure(words, Size::Small).x + 4 * GAP;
    ImGui::GetWindowDrawList()->AddRectFilled(low(plate), high(plate),
                                              ink(colour::NIGHT.faded(0.8F)));
    bench.kit.letter(plate, words, colour::MUTED, Size::Small, 0.5F);
}

void walk_by_keys(Bench& bench) {
    const Feed& keys = bench.kit.keys();
    if (ImGui::GetIO().WantTextInput || keys.held("Ctrl")) {
        return;
    }
    const auto axis = [&](std::string_view more, std::string_view less) {
        return static_cast<float>(int{keys.held(more)} - int{keys.held(less)}) *
               ImGui::GetIO().DeltaTime;
    };
    bench.view.aim.yaw += (axis("Q", "E") + axis("Left", "Right")) * DEGREES_A_SECOND;
    const Vec2 ahead = heading(bench.view.aim.yaw);
    const Vec2 step =
        ahead * (axis("W", "S") + axis("Up", "Down")) + right_of(ahead) * axis("D", "A");
    if (step != Vec2{}) {
        bench.stand_at(flat(bench.view.eye) +
                       step * METRES_A_SECOND * (keys.held("Shift") ? 3.0F : 1.0F));
    }
}

} // namespace

void show_plan(Bench& bench) {
    ImGui::InvisibleButton("plan", im(glm::max(vec(ImGui::GetContentRegionAvail()), 1.0F)),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    bench.lens.rect = Kit::last_rect();
    bench.kit.finish({"Plan"}, bench.chosen.id);
    if (bench.lens.zoom == 0) {
        fit_level(bench);
    }
    const bool pressed = ImGui::IsItemClicked();
    bench.cursor = ImGui::IsItemHovered()
                       ? std::optional{bench.lens.to_level(vec(ImGui::GetMousePos()))}
                       : std::nullopt;
    move_lens(bench);
    list_wanted_cell(bench);
    draw_ground(bench);
    draw_things(bench);
    if (const std::optional<Area>& area = bench.selection.area) {
        const Rect rect = bench.lens.to_screen(*area, bench.sketch().side);
        ImGui::GetWindowDrawList()->AddRect(low(rect), high(rect), ink(colour::FOCUSED), 0, 0, 2);
    }
    follow_pointer(bench, pressed);
    if (bench.cursor) {
        describe_cursor(bench);
    }
}

void show_eye_view(Bench& bench, const std::string& trouble) {
    Kit& kit = bench.kit;
    kit.area({.label = "3D view",
              .help = "Drag to look round. W, A, S and D walk, and Q and E turn. Right-click the "
                      "plan to stand there."},
             vec(ImGui::GetContentRegionAvail()));
    Rect rect = Kit::last_rect();
    Aim& aim = bench.view.aim;
    if (ImGui::IsItemActive()) {
        const Vec2 turned = vec(ImGui::GetIO().MouseDelta) * DEGREES_A_UNIT;
        aim = {wrap_degrees(aim.yaw - turned.x),
               std::clamp(aim.pitch - turned.y, -MAX_PITCH, MAX_PITCH)};
    }
    walk_by_keys(bench);
    bench.view.size = glm::max(glm::ivec2{rect.size() * kit.surface().scale()}, 1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(kit.surface().picture(Surface::LIVE_PICTURE), low(rect), high(rect), {0, 1},
                  {1, 0});
    const bool in_rock = !bench.floors()->under(bench.view.eye);
    if (!trouble.empty() || in_rock) {
        const Rect plate = rect.cut_bottom(22);
        list.AddRectFilled(low(plate), high(plate), ink(colour::NIGHT.faded(0.8F)));
        kit.letter(plate,
                   trouble.empty() ? "In solid rock. Right-click the plan to stand there."
                                   : trouble,
                   colour::FLAME, Size::Small, 0.5F);
    }
}

} // namespace blobber::editor
