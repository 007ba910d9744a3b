// Projects a monster's body onto the picture, or points the way to it from the edge.
#include "ui/hud/foe_marker.h"

#include "ui/hud/foe_state.h"
#include "ui/hud/layout.h"
#include "ui/hud/wording.h"

namespace blobber::ui {
namespace {

constexpr float LEAST_MARK = 30;
/// This much is left to the turn strip, and to the turn controls.
constexpr float UNDER_THE_STRIP = 84;
constexpr float OVER_THE_CONTROLS = 48;
/// From the side of the picture to an arrow, and from its middle to one that points up or down.
constexpr float ARROW_MARGIN = 36;
constexpr float ARROW_RISE = 120;
constexpr float ARROW_PITCH = 40;
constexpr int MOST_ARROWS_A_SIDE = 2;

/// Nothing if no part of it is in view.
std::optional<Rect> outline_of(const HudFrame& frame, const Body& body) {
    const Vec2 size = frame.canvas.area().size();
    const Vec3 aside = at_height(right_of(heading(frame.view.aim.yaw)) * body.radius, 0);
    const auto low = frame.view.project(body.position + aside);
    const auto high = frame.view.project(raised(body.position, body.height) - aside);
    if (!low || !high) {
        return {};
    }
    Rect room = layout::above_party(frame.canvas.area());
    room.cut_top(UNDER_THE_STRIP);
    room.cut_bottom(OVER_THE_CONTROLS);
    const Vec2 from = glm::min(*low, *high) * size;
    const Vec2 to = glm::max(*low, *high) * size;
    if (to.x < 0 || from.x > size.x || to.y < 0 || from.y > size.y) {
        return {};
    }
    const auto kept = [&room](Vec2 point) {
        return glm::clamp(point, {room.x, room.y}, {room.right(), room.bottom()});
    };
    return Rect::around((kept(from) + kept(to)) / 2.0F,
                        glm::max(kept(to) - kept(from), LEAST_MARK));
}

void show_tag(Canvas& canvas, Vec2 at, const std::string& words, Tint tint, std::string side) {
    const TextStyle style = text::SMALL.sized(18).tinted(tint);
    const Vec2 size{canvas.width(words, style) + 22, 24};
    const float margin = size.x / 2 + layout::MARGIN;
    const Rect tag =
        Rect::around({std::min(std::max(at.x, margin), canvas.area().width - margin), at.y}, size);
    canvas.pill(tag, tint::NIGHT.faded(0.82F));
    canvas.letter(tag, words, style);
    canvas.list({.label = "Marked: " + words, .rect = tag, .value = std::move(side)});
}

/// The side to turn to; or up or down, for one that is ahead but above or below.
std::pair<std::string_view, Vec2> way_toward(const View& view, const Body& body) {
    const Aim toward = Aim::along(body.middle() - view.eye);
    const float leftward = wrap_degrees(toward.yaw - view.aim.yaw);
    using Way = std::pair<std::string_view, Vec2>;
    if (std::abs(leftward) < view.field_of_view / 2) {
        return toward.pitch > view.aim.pitch ? Way{"above", {0, -1}} : Way{"below", {0, 1}};
    }
    return leftward > 0 ? Way{"left", {-1, 0}} : Way{"right", {1, 0}};
}

/// How many arrows stand on each side.
using ArrowCounts = std::map<std::string_view, int>;

void show_arrow(const HudFrame& frame, const Body& body, const std::string& words, Tint tint,
                ArrowCounts& counts) {
    Canvas& canvas = frame.canvas;
    const Rect area = canvas.area();
    const auto [side, way] = way_toward(frame.view, body);
    const int row = counts[side]++;
    if (row >= MOST_ARROWS_A_SIDE) {
        return;
    }
    // In a large interface the log reaches up to the middle of the edge.
    const float margin = ARROW_MARGIN + (layout::crowded(area) ? layout::PLATE_WIDTH : 0);
    const Vec2 at = area.centre() + way * Vec2{area.width / 2 - margin, ARROW_RISE} +
                    Vec2{0, ARROW_PITCH * static_cast<float>(row)};
    const Vec2 across = right_of(way);
    for (const auto& [size, paint] : {std::pair{19.0F, tint::BLACK.faded(0.7F)}, {14.0F, tint}}) {
        canvas.triangle(at + way * size * 1.3F, at + (across - way * 0.6F) * size,
                        at - (across + way * 0.6F) * size, paint);
    }
    const float aside = canvas.width(words, text::SMALL.sized(18)) / 2 + 30;
    show_tag(canvas, at + Vec2{way.x > 0 ? -aside : aside, 0}, words, tint, std::string(side));
}

} // namespace

void brackets(Canvas& canvas, Rect about, float arm, Tint tint) {
    constexpr float THICK = 2.5F;
    for (const auto& [grown, paint] : {std::pair{1.0F, tint::BLACK.faded(0.55F)}, {0.0F, tint}}) {
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
            for (const Vec2 size : {Vec2{arm, THICK}, Vec2{THICK, arm}}) {
                canvas.fill(
                    Rect::around(about.centre() + corner * (about.size() - size) / 2.0F, size)
                        .inset(-grown),
                    paint);
            }
        }
    }
}

void mark_foes(const HudFrame& frame, const Monster* pointed, const Monster* target) {
    Canvas& canvas = frame.canvas;
    ArrowCounts arrows;
    if (pointed != nullptr) {
        const std::string name = capitalised(frame.content.monsters.at(pointed->type).name);
        if (const auto outline = outline_of(frame, pointed->body)) {
            brackets(canvas, outline->inset(-4), 16, tint::FOCUSED);
            show_tag(canvas, {outline->centre().x, std::max(outline->y - 22, UNDER_THE_STRIP + 18)},
                     name, tint::FOCUSED, "in view");
        } else {
            show_arrow(frame, pointed->body, name, tint::FOCUSED, arrows);
        }
    } else if (const auto outline =
                   target != nullptr ? outline_of(frame, target->body) : std::nullopt) {
        brackets(canvas, *outline, 11, tint::GOLD);
    }
    for (const Monster& foe : frame.game.world.here().monsters) {
        if (&foe != pointed && foe.wind_up && !foe.hidden() && !outline_of(frame, foe.body)) {
            show_arrow(frame, foe.body, intent_of(frame, foe)->spell, tint::HARM, arrows);
        }
    }
}

} // namespace blobber::ui
