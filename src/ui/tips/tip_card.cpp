// Sets a Tip's lines to fit, and draws them on a dark card in brass.
#include "ui/tips/tip_card.h"

#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

constexpr float MARGIN = 14;
constexpr float HEAD_HEIGHT = 74;
constexpr float ICON_SIZE = 60;
constexpr float FOOT_HEIGHT = 26;
constexpr float FLOATING_WIDTH = 320;
constexpr float FULL_SIZE = 18;
constexpr float LEGIBLE_SIZE = 15;
constexpr float LEAST_SIZE = 9;

TextStyle style_of(const TipLine& line, float size) {
    const TextStyle plain = text::SMALL.sized(size).aligned(Align::Left);
    switch (line.kind) {
    case TipLine::Kind::Heading:
        return text::LABEL.sized(size - 1).aligned(Align::Left).tinted(tint::GOLD);
    case TipLine::Kind::Good:
        return plain.tinted(tint::HEALING);
    case TipLine::Kind::Bad:
        return plain.tinted(tint::HARM);
    case TipLine::Kind::Detail:
        return plain.sized(size - 1.5F).tinted(tint::MAGIC);
    case TipLine::Kind::Story:
        return plain.sized(size - 1).tinted(tint::MUTED);
    case TipLine::Kind::Plain:
        break;
    }
    return plain;
}

/// Cuts the line's place from the top of `room`, and unless it only measures, shows it there.
void set_line(Canvas& canvas, Rect& room, const TipLine& line, float size, bool shown) {
    const TextStyle style = style_of(line, size);
    const float indent = line.kind == TipLine::Kind::Detail ? size * 0.8F : 0;
    if (line.kind == TipLine::Kind::Heading || line.kind == TipLine::Kind::Story) {
        const Rect gap = room.cut_top(size * 0.6F);
        if (shown) {
            canvas.wash_across(Rect::around(gap.centre(), {gap.width, 1}), tint::BRASS.faded(0.7F),
                               tint::BRASS.faded(0.05F));
        }
    }
    const float value_width = canvas.width(line.value, style);
    const bool one_row =
        !line.value.empty() &&
        indent + canvas.width(line.text, style) + size / 2 + value_width <= room.width;
    const Passage words(canvas,
                        one_row || line.value.empty() ? line.text : line.text + ": " + line.value,
                        style, room.width - indent);
    Rect place = room.cut_top(words.size().y);
    place.cut_left(indent);
    if (!shown) {
        return;
    }
    if (one_row) {
        canvas.letter(place, line.text,
                      line.kind == TipLine::Kind::Plain ? style.tinted(tint::MUTED) : style);
        canvas.letter(place, line.value, style.aligned(Align::Right));
    } else {
        words.draw(canvas, place);
    }
    canvas.list({.label = line.text, .rect = place, .value = line.value});
}

float set_lines(Canvas& canvas, Rect room, const TipLines& lines, float size, bool shown) {
    const float top = room.y;
    for (const TipLine& line : lines) {
        set_line(canvas, room, line, size, shown);
    }
    return room.y - top;
}

void show_head(Canvas& canvas, Rect room, const Tip& tip) {
    room = room.cut_top(ICON_SIZE);
    if (!tip.icon.empty()) {
        framed(canvas, room.cut_left(ICON_SIZE), picture_of(tip.icon), false);
        room.cut_left(10);
    }
    canvas.text(room.cut_bottom(20), tip.subtitle,
                text::SMALL.sized(16).tinted(tint::MUTED).aligned(Align::Left));
    const TextStyle style = text::BODY.sized(23).aligned(Align::Left).tinted(tint_of(tip.rarity));
    const Passage lines(canvas, tip.title, style.sized(17), room.width);
    if (lines.line_count() == 2) {
        lines.show(canvas, room.inset(0, -4));
    } else {
        canvas.text(room, tip.title, style);
    }
}

} // namespace

Tint tint_of(Rarity rarity) {
    constexpr std::array TINTS{tint::FOCUSED, tint::MAGIC, tint::FLAME};
    return TINTS.at(static_cast<std::size_t>(rarity));
}

float show_lines(Canvas& canvas, Rect rect, const TipLines& lines) {
    float size = FULL_SIZE;
    while (size > LEAST_SIZE && set_lines(canvas, rect, lines, size, false) > rect.height + 1) {
        --size;
    }
    return set_lines(canvas, rect, lines, size, true);
}

void show_first_lines(Canvas& canvas, Rect rect, TipLines lines) {
    while (!lines.empty() && (lines.back().kind == TipLine::Kind::Heading ||
                              set_lines(canvas, rect, lines, LEGIBLE_SIZE, false) > rect.height)) {
        lines.pop_back();
    }
    show_lines(canvas, rect, lines);
}

void show_tip(Canvas& canvas, Rect rect, const Tip& tip) {
    card(canvas, rect);
    Rect room = rect.inset(MARGIN + 2, MARGIN);
    show_head(canvas, room.cut_top(HEAD_HEIGHT), tip);
    if (!tip.foot.empty()) {
        canvas.text(room.cut_bottom(FOOT_HEIGHT), tip.foot,
                    text::SMALL.tinted(tint::GOLD).aligned(Align::Right));
    }
    show_lines(canvas, room, tip.lines);
}

void show_tip_beside(Canvas& canvas, Rect anchor, const Tip& tip) {
    const Rect area = canvas.area().inset(8);
    const Rect inside{.width = FLOATING_WIDTH - 2 * (MARGIN + 2)};
    const float height =
        std::min(area.height, set_lines(canvas, inside, tip.lines, FULL_SIZE, false) + HEAD_HEIGHT +
                                  2 * MARGIN + (tip.foot.empty() ? 0 : FOOT_HEIGHT));
    const bool fits_right = anchor.right() + 8 + FLOATING_WIDTH <= area.right();
    show_tip(canvas,
             {fits_right ? anchor.right() + 8 : std::max(area.x, anchor.x - 8 - FLOATING_WIDTH),
              std::max(area.y, std::min(anchor.y, area.bottom() - height)), FLOATING_WIDTH, height},
             tip);
}

} // namespace blobber::ui
