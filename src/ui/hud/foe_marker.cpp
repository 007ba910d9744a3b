// Projects a monster's body onto the picture, or points the way to it from the edge.
#include "ui/hud/foe_marker.h"

#include "ui/hud/foe_state.h"
#include "ui/hud/layout.h"
#include "ui/hud/wording.h"

namespace blobber::ui {
namespace {

constexpr float LEAST_MARK = 30;
/// At the top, this much is left to the turn strip.
constexpr float UNDER_THE_STRIP = 84;
/// Arrows stand on an ellipse that is this part of the picture, clear of the HUD's corners.
constexpr Vec2 ARROW_RING{0.42F, 0.19F};
constexpr std::size_t MOST_ARROWS = 4;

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

/// It points to the side to turn to; or up or down, for one that is ahead but above or below.
void show_arrow(const HudFrame& frame, const Body& body, const std::string& words, Tint tint,
                float row) {
    Canvas& canvas = frame.canvas;
    const Aim toward = Aim::along(body.middle() - frame.view.eye);
    const float leftward = wrap_degrees(toward.yaw - frame.view.aim.yaw);
    const bool ahead = std::abs(leftward) < frame.view.field_of_view / 2;
    const Vec2 way = ahead ? Vec2{0, toward.pitch > frame.view.aim.pitch ? -1 : 1}
                           : Vec2{leftward > 0 ? -1 : 1, 0};
    const Vec2 at = canvas.area().centre() + way * ARROW_RING * canvas.area().size() + Vec2{0, row};
    const Vec2 across = right_of(way);
    for (const auto& [size, paint] : {std::pair{19.0F, tint::BLACK.faded(0.7F)}, {14.0F, tint}}) {
        canvas.triangle(at + way * size * 1.3F, at + (across - way * 0.6F) * size,
                        at - (across + way * 0.6F) * size, paint);
    }
    const float half = canvas.width(words, text::SMALL.sized(18)) / 2;
    show_tag(canvas, at - way * Vec2{half + 28, 30}, words, tint,
             ahead ? (way.y < 0 ? "above" : "below") : (way.x < 0 ? "left" : "right"));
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
    constexpr float ARROW_PITCH = 40;
    Canvas& canvas = frame.canvas;
    std::size_t arrows = 0;
    const auto point_to = [&](const Monster& foe, const std::string& words, Tint tint) {
        show_arrow(frame, foe.body, words, tint, ARROW_PITCH * static_cast<float>(arrows++));
    };
    if (pointed != nullptr) {
        const std::string name = capitalised(frame.content.monsters.at(pointed->type).name);
        if (const auto outline = outline_of(frame, pointed->body)) {
            brackets(canvas, outline->inset(-4), 16, tint::FOCUSED);
            show_tag(canvas, {outline->centre().x, outline->bottom() + 20}, name, tint::FOCUSED,
                     "in view");
        } else {
            point_to(*pointed, name, tint::FOCUSED);
        }
    } else if (const auto outline =
                   target != nullptr ? outline_of(frame, target->body) : std::nullopt) {
        brackets(canvas, *outline, 11, tint::GOLD);
    }
    for (const Monster& foe : frame.game.world.here().monsters) {
        if (&foe != pointed && foe.wind_up && !foe.hidden() && arrows < MOST_ARROWS &&
            !outline_of(frame, foe.body)) {
            point_to(foe, intent_of(frame, foe)->spell, tint::HARM);
        }
    }
}

} // namespace blobber::ui
