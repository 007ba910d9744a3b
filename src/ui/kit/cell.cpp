// Draws slots and tiles, and grids of them.
#include "ui/kit/cell.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

Touch offer(Form& form, Rect rect, const Cell& cell) {
    std::string value = cell.count > 1 ? fmt::format("×{}", cell.count) : "";
    for (const std::string_view more : {std::string_view(cell.caption), cell.badge}) {
        value += (value.empty() || more.empty() ? "" : ", ") + std::string(more);
    }
    return form.area(rect, {cell.label, value, cell.id},
                     cell.portable ? Focus::Role::Portable : Focus::Role::Plain);
}

void draw_badge(Canvas& canvas, Rect place, std::string_view word) {
    const TextStyle style{.size = 13, .tint = tint::INK, .rimmed = false, .bold = true};
    const float width = canvas.width(word, style) + 10;
    const Rect badge{place.right() - width, place.y, width, 15};
    canvas.pill(badge.inset(-1), tint::BLACK.faded(0.8F));
    canvas.pill(badge, tint::GOLD);
    canvas.letter(badge, word, style);
}

void draw_hollow(Canvas& canvas, Rect rect) {
    canvas.wash_down(rect.inset(1), Tint::of(0x0C0806), Tint::of(0x261B14));
    canvas.skin(rect, skin::BAR, tint::WHITE.shaded(0.6F));
}

} // namespace

void draw_socket(Canvas& canvas, Rect rect, const Cell& cell) {
    draw_hollow(canvas, rect);
    if (cell.lustre) {
        canvas.glow(rect.inset(-1), cell.lustre->faded(0.55F));
        canvas.fill(rect.inset(3).cut_bottom(2), *cell.lustre);
    }
    const Tint light = cell.vacant ? Tint::of(0x8A7A68).faded(0.24F)
                       : cell.dim  ? Tint::of(0xD6C6C0)
                                   : tint::WHITE;
    canvas.picture(rect.inset(3), cell.picture, light);
    if (cell.count > 1) {
        const std::string count = std::to_string(cell.count);
        const TextStyle style{.size = 16, .tint = tint::FOCUSED, .bold = true};
        const Rect corner = rect.inset(5).cut_bottom(15).cut_right(
            std::clamp(canvas.width(count, style) + 7, 15.0F, std::max(rect.width - 10, 15.0F)));
        canvas.pill(corner, tint::BLACK.faded(0.7F));
        canvas.letter(corner, count, style);
    }
}

Touch slot(Canvas& canvas, Form& form, Rect rect, const Cell& cell) {
    const Touch touch = offer(form, rect, cell);
    const Rect square = rect.cut_top(std::min(rect.width, rect.height)).inset(2);
    if (touch.focused) {
        canvas.glow(square.inset(-20), tint::FLAME.faded(0.5F));
    }
    {
        const bool lifted = form.carried() && form.carried()->id == cell.id;
        const auto faint = canvas.faded(lifted ? 0.35F : 1);
        draw_socket(canvas, square, cell);
    }
    if (rect.height > 12) {
        canvas.letter(rect.cut_top(16), cell.caption,
                      text::SMALL.sized(15).tinted(cell.caption_tint));
    }
    if (touch.focused) {
        canvas.skin(square.inset(-3), skin::FRAME_LIT);
    }
    const auto sign = [&](Vec2 at, std::string_view letter, Tint tint) {
        canvas.disc(at, 7, tint::BLACK.faded(0.85F));
        canvas.letter(Rect::around(at, Vec2{16}), letter,
                      {.size = 13, .tint = tint, .rimmed = false, .bold = true});
    };
    if (cell.dim) { // A shape as well as a colour.
        sign({square.x + 9, square.bottom() - 9}, "✕", tint::HARM);
    }
    if (!cell.badge.empty()) {
        sign({square.x + 6, square.y + 6}, "✦", tint::GOLD);
    }
    return touch;
}

Touch tile(Canvas& canvas, Form& form, Rect rect, const Cell& cell) {
    const Touch touch = offer(form, rect, cell);
    if (touch.focused) {
        canvas.skin(rect, skin::PLAQUE_LIT, tint::WHITE.shaded(0.85F));
    }
    Rect room = rect.inset(5);
    draw_socket(canvas, room.cut_left(room.height), cell);
    room = room.inset(8, (room.height - (cell.caption.empty() ? 24 : 43)) / 2);
    const Tint name = cell.dim || cell.vacant ? tint::MUTED : tint::BONE;
    canvas.letter(room.cut_top(24), cell.label,
                  text::BODY.sized(20)
                      .aligned(Align::Left)
                      .tinted(cell.lustre.value_or(touch.focused ? tint::FOCUSED : name)));
    canvas.letter(room, cell.caption,
                  text::SMALL.sized(16).aligned(Align::Left).tinted(cell.caption_tint));
    if (!cell.badge.empty()) {
        draw_badge(canvas, room.moved({0, 2}), cell.badge);
    }
    return touch;
}

std::optional<Picked> cells(Canvas& canvas, Form& form, Rect rect, std::span<const Cell> shown,
                            int& first, Rows rows) {
    std::vector<std::string> ids(shown.size());
    std::ranges::transform(shown, ids.begin(), &Cell::id);
    const float width = rect.width / static_cast<float>(rows.columns);
    const bool tiles = width > 2 * rows.pitch;
    // A band left blank under the last row would look like the end of the list.
    constexpr float SQUEEZE = 0.1F;
    rows.pitch = rect.height / std::max(std::floor(rect.height / rows.pitch + SQUEEZE), 1.0F);
    std::optional<Picked> picked;
    const auto declare = [&](int index, Rect place) {
        const Touch touch = (tiles ? tile : slot)(canvas, form, place, shown[index]);
        if (touch.focused) {
            picked = {static_cast<std::size_t>(index), touch.pressed};
        }
    };
    form.list(rect, ids, first, declare, rows);
    // Empty hollows fill out a grid of slots that is too short to scroll.
    const int places = rows.columns * static_cast<int>(rect.height / rows.pitch + 0.01F);
    const auto faint = canvas.faded(0.4F);
    for (auto index = static_cast<int>(shown.size()); !tiles && index < places; ++index) {
        const int row = index / rows.columns;
        const Vec2 by = Vec2(index % rows.columns, row) * Vec2{width, rows.pitch};
        draw_hollow(canvas,
                    Rect{rect.x, rect.y, width, std::min(width, rows.pitch)}.moved(by).inset(2));
    }
    return picked;
}

} // namespace blobber::ui
