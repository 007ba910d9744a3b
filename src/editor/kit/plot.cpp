#include "editor/kit/plot.h"

#include <fmt/format.h>

namespace blobber::editor {
namespace {

constexpr int GRID_LINES = 5;
/// In units, between two labelled steps.
constexpr float LEAST_LABEL_ROOM = 44;

/// The least of 1, 2 and 5 times a power of ten that is no smaller.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

struct Axes {
    Rect field;
    int last_step = 2;
    double grid = 1;

    [[nodiscard]] Vec2 at(int step, double value) const {
        return {field.x +
                    field.width * static_cast<float>(step - 1) / static_cast<float>(last_step - 1),
                field.bottom() - field.height * static_cast<float>(value / (grid * GRID_LINES))};
    }
    [[nodiscard]] bool labels(int step) const {
        const float stride = LEAST_LABEL_ROOM * static_cast<float>(last_step) / field.width;
        return (step - 1) % static_cast<int>(std::ceil(stride)) == 0;
    }
};

Axes axes_for(Rect field, std::span<const Series> all) {
    const bool any_chosen = std::ranges::any_of(all, &Series::chosen);
    Axes axes{field};
    double most = 1;
    for (const Series& series : all) {
        axes.last_step =
            std::max(axes.last_step, series.first + static_cast<int>(series.values.size()) - 1);
        if (!series.values.empty() && (series.chosen || !any_chosen)) {
            most = std::max(most, std::ranges::max(series.values) * 1.1);
        }
    }
    axes.grid = round_step(most / GRID_LINES);
    return axes;
}

void draw_axes(const Kit& kit, const Axes& axes) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int line = 0; line <= GRID_LINES; ++line) {
        const Vec2 from = axes.at(1, axes.grid * line);
        list.AddLine(im(from), {axes.field.right(), from.y},
                     ink(colour::LINE.faded(line == 0 ? 1.0F : 0.45F)));
        kit.letter({from.x - 74, from.y - 8, 60, 16}, fmt::format("{}", axes.grid * line),
                   colour::FAINT, Size::Small, 1);
    }
    for (int step = 1; step <= axes.last_step; ++step) {
        if (axes.labels(step)) {
            kit.letter(Rect::around(axes.at(step, 0) + Vec2{0, 12}, {40, 16}), std::to_string(step),
                       colour::FAINT, Size::Small, 0.5F);
        }
    }
}

void draw_series(const Kit& kit, const Axes& axes, const Series& series) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Tint tint = series.chosen ? colour::GOLD : colour::MAGIC.faded(0.3F);
    std::vector<ImVec2> points;
    for (const double value : series.values) {
        const int step = series.first + static_cast<int>(points.size());
        const Vec2 point = axes.at(step, value);
        points.push_back(im(point));
        if (series.chosen) {
            list.AddCircleFilled(im(point), 3.5F, ink(tint));
            kit.letter(Rect::around(point - Vec2{8, 14}, {70, 16}),
                       axes.labels(step) ? fmt::format("{}", value) : "", colour::FOCUSED,
                       Size::Small, 0.5F);
        }
    }
    list.AddPolyline(points.data(), static_cast<int>(points.size()), ink(tint), 0,
                     series.chosen ? 2.5F : 1.5F);
}

} // namespace

void show_plot(Kit& kit, const Tag& tag, float height, std::span<const Series> all,
               std::string_view steps) {
    const auto chosen = std::ranges::find_if(all, &Series::chosen);
    ImGui::Dummy({Kit::room(REST), height});
    kit.finish(tag, chosen != all.end() ? fmt::format("{}", fmt::join(chosen->values, " ")) : "",
               false);
    Rect field = Kit::last_rect();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low(field), high(field), ink(colour::WELL), 3);
    list.PushClipRect(low(field), high(field), true);
    kit.letter(field.cut_top(28).inset(10, 0),
               tag.label + (chosen != all.end() ? ": " + chosen->name : ""), colour::GOLD);
    kit.letter(field.cut_bottom(20), steps, colour::FAINT, Size::Small, 0.5F);
    field.cut_left(44);
    const Axes axes = axes_for(field.inset(26, 18), all);
    draw_axes(kit, axes);
    list.PushClipRect(low(field), high(field), true);
    for (const bool front : {false, true}) {
        for (const Series& series : all) {
            if (series.chosen == front) {
                draw_series(kit, axes, series);
            }
        }
    }
    list.PopClipRect();
    list.PopClipRect();
}

} // namespace blobber::editor
