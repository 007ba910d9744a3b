// Draws the signs of a chart, and keeps them in view and clear of the party's arrow.
#include "ui/map/signs.h"

#include <ranges>

namespace blobber::ui {
namespace {

struct SignLook {
    std::string_view legend;
    std::string_view picture;
    /// Where there is no picture: dark, on a disc of the tint.
    std::string_view letter;
    Tint tint = tint::NIGHT;
};

/// In the order of LandmarkKind.
constexpr std::array SIGN_LOOKS{SignLook{"The quest you follow", "", "!", Tint::of(0xFFC62E)},
                                SignLook{"Your remains", SKULL_PICTURE},
                                SignLook{"Your note", "", "✎", tint::FOCUSED},
                                SignLook{"A way out", "", "➜", tint::HEALING},
                                SignLook{"A waystone", "", "◆", tint::MAGIC},
                                SignLook{"A shop", SHOP_PICTURE},
                                SignLook{"Someone to talk to", "", "…", tint::BONE},
                                SignLook{"Where you would wake", SHRINE_PICTURE},
                                SignLook{"Not yet emptied", LOOT_PICTURE},
                                SignLook{"A trap", TRAP_PICTURE}};

constexpr Tint PARTY_ARROW = Tint::of(0x4C9BFF);

/// The point of `rect` that is nearest to `place` on the line from its centre.
Vec2 drawn_in(Rect rect, Vec2 place) {
    const Vec2 beyond = glm::abs(place - rect.centre()) / (rect.size() / 2.0F);
    return rect.centre() + (place - rect.centre()) / std::max({beyond.x, beyond.y, 1.0F});
}

/// A sign that the party's arrow would cover stands just clear of it.
Vec2 clear_of_party(Vec2 sign, Vec2 party, float yaw, float size) {
    const float apart = glm::distance(sign, party);
    if (apart >= size) {
        return sign;
    }
    return party + (apart > 1 ? (sign - party) / apart : -heading(yaw)) * size;
}

} // namespace

std::string_view legend_of(LandmarkKind kind) {
    return SIGN_LOOKS.at(static_cast<std::size_t>(kind)).legend;
}

void draw_sign(Canvas& canvas, Vec2 place, const Landmark& landmark, float size) {
    const SignLook& look = SIGN_LOOKS.at(static_cast<std::size_t>(landmark.kind));
    if (!landmark.portrait.empty()) {
        canvas.fill(Rect::around(place, Vec2{size + 1}), tint::BRASS);
        canvas.picture(Rect::around(place, Vec2{size - 2}), picture_of(landmark.portrait));
        return;
    }
    canvas.disc(place, size / 2 + 1.5F, look.letter.empty() ? tint::BRASS : tint::INK);
    canvas.disc(place, size / 2, look.tint);
    canvas.picture(Rect::around(place, Vec2{size - 2}), look.picture);
    canvas.letter(Rect::around(place, Vec2{size}), look.letter,
                  {.size = size * 0.78F, .tint = tint::INK, .rimmed = false, .bold = true});
}

void draw_needle(Canvas& canvas, Vec2 place, Vec2 way, float size, Tint tint) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.triangle(place + way * size, place - way * size * 0.35F,
                        place + (right_of(way) * side * 0.7F - way * 0.75F) * size,
                        side < 0 ? tint : tint.shaded(0.68F));
    }
}

void draw_party(Canvas& canvas, Vec2 place, float yaw, float size) {
    draw_needle(canvas, place, heading(yaw), size * 0.64F, tint::NIGHT);
    draw_needle(canvas, place, heading(yaw), size * 0.48F, PARTY_ARROW);
}

std::vector<PlacedSign> draw_signs(Canvas& canvas, const ChartView& view,
                                   std::span<const Landmark> landmarks, Viewpoint party,
                                   float size) {
    const Rect inside = view.rect.inset(size / 2);
    const Vec2 arrow = drawn_in(inside, view.place_of(flat(party.at)));
    std::vector<PlacedSign> placed;
    for (const Landmark& landmark : std::views::reverse(landmarks)) {
        Vec2 place = view.place_of(landmark.point);
        if (inside.contains(place)) {
            place = clear_of_party(place, arrow, party.yaw, size);
        } else if (landmark.sought()) {
            const Vec2 way = direction_of(place - inside.centre());
            place = drawn_in(inside.inset(size / 2), place);
            draw_needle(canvas, place + way * size * 0.62F, way, size * 0.56F, tint::INK);
            draw_needle(canvas, place + way * size * 0.62F, way, size * 0.42F, tint::GOLD);
        } else {
            continue;
        }
        draw_sign(canvas, place, landmark, size);
        placed.push_back({&landmark, place});
    }
    draw_party(canvas, arrow, party.yaw, size);
    return placed;
}

} // namespace blobber::ui
