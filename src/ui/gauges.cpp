// Sums frames up, and draws the plaque or the line.
#include "ui/gauges.h"

#include "ui/hud/layout.h"

#include <fmt/core.h>

namespace blobber::ui {
namespace {

constexpr double MILLISECONDS_A_SPELL = 500;
constexpr std::size_t FRAMES_IN_THE_GRAPH = 60;
/// In milliseconds: a frame at 60 a second with a little to spare, and the top of the graph.
constexpr float SMOOTH_FRAME = 17.5F;
constexpr float TALLEST_BAR = 3 * SMOOTH_FRAME;

constexpr Vec2 GAUGES_SIZE{292, 196};
/// Between the target's plate and the log.
constexpr float GAUGES_FROM_TOP = 196;
constexpr float GAUGE_ROW = 21;

} // namespace

void Gauges::add(const FrameCost& cost) {
    lengths_.push_back(static_cast<float>(cost.frame));
    if (lengths_.size() > FRAMES_IN_THE_GRAPH) {
        lengths_.pop_front();
    }
    const FrameCost& sum = gathering_.sum;
    gathering_ = {{sum.frame + cost.frame, sum.steps + cost.steps, sum.ticks + cost.ticks,
                   sum.interface + cost.interface, sum.draw + cost.draw, cost.tally},
                  gathering_.frames + 1,
                  std::max(gathering_.longest, cost.frame)};
    if (gathering_.sum.frame >= MILLISECONDS_A_SPELL) {
        shown_ = std::exchange(gathering_, {});
    }
}

void Gauges::show_graph(Canvas& canvas, Rect room) const {
    canvas.fill(room, tint::NIGHT.faded(0.6F));
    const float width = room.width / FRAMES_IN_THE_GRAPH;
    const Rect line{room.x, room.bottom() - room.height * SMOOTH_FRAME / TALLEST_BAR, room.width,
                    1};
    for (const float length : lengths_) {
        const Tint colour = length <= SMOOTH_FRAME
                                ? tint::HEALING
                                : (length <= 2 * SMOOTH_FRAME ? tint::GOLD : tint::HARM);
        const float height = room.height * std::min(length / TALLEST_BAR, 1.0F);
        canvas.fill(room.cut_left(width).cut_bottom(height).inset(0.5F, 0), colour);
    }
    canvas.fill(line, tint::BONE);
}

std::string Gauges::pace() const {
    const FrameCost& sum = shown_.sum;
    const double whole = std::max(sum.frame, 1.0);
    const double waiting = std::max(sum.frame - sum.steps - sum.interface - sum.draw, 0.0);
    return fmt::format("{:.0f} a second, {:.0f}% at rest", shown_.frames * 1000 / whole,
                       100 * waiting / whole);
}

void Gauges::show_briefly(Canvas& canvas) const {
    const Rect line = canvas.area().cut_top(GAUGE_ROW).cut_left(GAUGES_SIZE.x);
    canvas.wash_across(line, tint::NIGHT, tint::NIGHT.faded(0));
    canvas.letter(line.inset(layout::MARGIN, 0), "Frames: " + pace(),
                  text::SMALL.aligned(Align::Left));
}

void Gauges::show(Canvas& canvas) const {
    Rect area = canvas.area().inset(layout::MARGIN);
    area.cut_top(GAUGES_FROM_TOP);
    const Rect plaque = area.cut_left(GAUGES_SIZE.x).cut_top(GAUGES_SIZE.y);
    canvas.skin(plaque, skin::PLAQUE);
    Rect room = plaque.inset(16, 12);
    const auto row = [&](std::string label, std::string value) {
        const Rect line = room.cut_top(GAUGE_ROW);
        TextStyle style = text::SMALL;
        canvas.letter(line, value, style.aligned(Align::Right));
        style.tint = tint::MUTED;
        canvas.letter(line, label, style.aligned(Align::Left));
        canvas.list({.label = std::move(label), .rect = line, .value = std::move(value)});
    };
    const FrameCost& sum = shown_.sum;
    const double frames = std::max(shown_.frames, 1);
    const double seconds = std::max(sum.frame, 1.0) / 1000;
    row("Frames", pace());
    row("Frame", fmt::format("{:.1f} ms, at worst {:.1f}", sum.frame / frames, shown_.longest));
    row("Tick", fmt::format("{:.2f} ms, {:.0f} a second", sum.ticks > 0 ? sum.steps / sum.ticks : 0,
                            sum.ticks / seconds));
    row("Interface", fmt::format("{:.2f} ms", sum.interface / frames));
    row("Draw", fmt::format("{:.1f} ms", sum.draw / frames));
    row("Triangles", fmt::format("{} in {} draws", sum.tally.triangles, sum.tally.draws));
    room.cut_top(6);
    show_graph(canvas, room);
}

} // namespace blobber::ui
