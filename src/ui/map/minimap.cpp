// Draws the minimap, its compass and the words beside it.
#include "ui/map/minimap.h"

#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/map/signs.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float MINIMAP_SIZE = 148;
constexpr float CROWDED_MINIMAP_SIZE = 104;
constexpr float MINIMAP_GAP = 12;
constexpr float MINIMAP_METRES = 40;
constexpr float MINIMAP_SIGN_SIZE = 15;
constexpr float GOAL_LINE = 21;
constexpr Tint UNEXPLORED = Tint::of(0x2B2118).faded(0.78F);
/// Clockwise.
constexpr std::array<std::string_view, 8> BEARINGS{"north", "north-east", "east", "south-east",
                                                   "south", "south-west", "west", "north-west"};

std::string_view bearing_of(Vec2 way) {
    const float turns = 1 + std::atan2(way.x, -way.y) / (2 * std::numbers::pi_v<float>);
    return BEARINGS.at(static_cast<std::size_t>(std::lround(turns * BEARINGS.size())) %
                       BEARINGS.size());
}

void draw_compass(Canvas& canvas, Rect frame) {
    constexpr std::array POINTS{std::pair{"N", Vec2{0, -1}}, std::pair{"E", Vec2{1, 0}},
                                std::pair{"S", Vec2{0, 1}}, std::pair{"W", Vec2{-1, 0}}};
    canvas.skin(frame, skin::FRAME);
    for (const auto& [letter, way] : POINTS) {
        const Vec2 place = frame.centre() + way * (frame.width / 2 - 2);
        canvas.disc(place, 8.5F, tint::BRASS);
        canvas.disc(place, 7.5F, tint::NIGHT);
        canvas.letter(Rect::around(place, Vec2{16}), letter,
                      {.size = 12, .tint = way.y < 0 ? tint::GOLD : tint::BONE, .rimmed = false});
    }
}

void name_goal(Canvas& canvas, Rect room, const Goal& goal, Vec2 party) {
    const TextStyle style = text::SMALL.sized(16).aligned(Align::Right);
    std::vector lines{std::string(goal.quest)};
    if (!goal.beyond.empty()) {
        lines.push_back("On to " + std::string(goal.beyond));
    }
    lines.push_back(fmt::format("{:.0f} m {}", glm::distance(goal.point, party),
                                bearing_of(goal.point - party)));
    room = room.cut_top(GOAL_LINE * static_cast<float>(lines.size()));
    backing(canvas, Rect{room}.cut_right(std::min(canvas.width(goal.quest, style), room.width)),
            0.55F);
    for (const std::string& line : lines) {
        canvas.text(room.cut_top(GOAL_LINE), line,
                    &line == lines.data() ? style.tinted(tint::GOLD) : style);
    }
}

} // namespace

float minimap_height(Rect area) {
    return (layout::crowded(area) ? CROWDED_MINIMAP_SIZE : MINIMAP_SIZE) + MINIMAP_GAP;
}

void show_minimap(const HudFrame& frame, Rect& column, const QuestId& picked) {
    Canvas& canvas = frame.canvas;
    const World& world = frame.game.world;
    const float size = minimap_height(canvas.area()) - MINIMAP_GAP;
    Rect row = column.cut_top(size + MINIMAP_GAP).cut_top(size).moved({-6, 2});
    const Rect place = row.cut_right(size);
    const ChartView view{place.inset(4), flat(frame.view.eye), MINIMAP_SIZE / MINIMAP_METRES};
    const std::optional<Goal> goal = goal_of(world, frame.content, picked);
    if (goal) {
        row.cut_right(MINIMAP_GAP);
        name_goal(canvas, row, *goal, view.middle);
    }
    canvas.list({"Minimap", place});
    canvas.fill(view.rect, UNEXPLORED);
    {
        const auto faint = canvas.faded(0.72F);
        draw_chart(canvas, view, frame.content, world);
    }
    draw_compass(canvas, place);
    draw_signs(canvas, view, landmarks_of(frame.content, world, goal),
               {frame.view.eye, frame.view.aim.yaw}, MINIMAP_SIGN_SIZE);
}

} // namespace blobber::ui
