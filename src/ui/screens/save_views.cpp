#include "ui/screens/save_views.h"

#include "ui/kit/fittings.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float PICTURE_SHAPE = 16.0F / 9;
constexpr TextStyle TITLE = text::BODY.sized(23).aligned(Align::Left);
constexpr TextStyle DETAIL = text::SMALL.tinted(tint::MUTED);

std::string played_text(Ticks played) {
    const std::int64_t seconds = played.count / TICKS_PER_SECOND;
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// The emblem lies beneath, for a save that has no thumbnail or a damaged one.
void show_thumbnail(Canvas& canvas, Rect rect, const SaveCard& card, bool lit) {
    const Rect inside = rect.inset(3);
    canvas.wash_down(inside, Tint::of(0x1B2230), tint::NIGHT);
    canvas.picture(Rect::around(inside.centre(), Vec2{inside.height * 0.72F}), EMBLEM_PICTURE,
                   tint::WHITE.faded(0.4F));
    if (card.thumbnail) {
        canvas.snapshot(inside, *card.thumbnail);
    }
    canvas.skin(rect, lit ? skin::FRAME_LIT : skin::FRAME);
}

/// Lights the row, and cuts off the place of its picture.
Rect begin_row(Canvas& canvas, Rect& row, bool lit) {
    if (lit) {
        canvas.skin(row, skin::PLAQUE_LIT, tint::WHITE.shaded(0.85F));
    }
    row = row.inset(8, 6);
    const Rect picture = row.cut_left(row.height * PICTURE_SHAPE);
    row = row.inset(12, 3);
    return picture;
}

void show_party(Canvas& canvas, Rect strip, std::span<const SaveCard::Face> party) {
    constexpr float NAME_HEIGHT = 24;
    const float pitch = strip.width / PARTY_SIZE;
    for (const SaveCard::Face& face :
         party.first(std::min<std::size_t>(party.size(), PARTY_SIZE))) {
        Rect place = strip.cut_left(pitch);
        canvas.letter(place.cut_bottom(NAME_HEIGHT).inset(3, 0), face.name, text::SMALL);
        framed(canvas, place.narrowed(place.height),
               face.picture.empty() ? EMBLEM_PICTURE : face.picture, false);
    }
}

void show_fact(Canvas& canvas, Rect line, std::string_view name, const std::string& value) {
    canvas.list({fmt::format("{}: {}", name, value), line});
    line.cut_left(
        canvas.letter(line, name, text::LABEL.sized(18).tinted(tint::MUTED).aligned(Align::Left))
            .width +
        12);
    canvas.letter(line, value, text::BODY.sized(19).aligned(Align::Right));
}

} // namespace

void show_save_row(Canvas& canvas, Rect row, const SaveCard& card, bool lit) {
    show_thumbnail(canvas, begin_row(canvas, row, lit), card, lit);
    const TextStyle detail = lit ? DETAIL.tinted(tint::BONE) : DETAIL;
    Rect top = row.cut_top(row.height * 0.55F);
    if (card.played) {
        canvas.letter(top.cut_right(76), played_text(*card.played), detail.aligned(Align::Right));
    }
    const Tint own = card.kind == SaveCard::Kind::Manual ? tint::GOLD : tint::BONE;
    canvas.letter(top, card.title, TITLE.tinted(lit ? tint::FOCUSED : own));
    canvas.letter(row.cut_right(146), card.date, detail.aligned(Align::Right));
    canvas.letter(row, card.trouble.empty() ? card.place : card.trouble,
                  (card.trouble.empty() ? detail : detail.tinted(tint::HARM)).aligned(Align::Left));
}

void show_new_save_row(Canvas& canvas, Rect row, std::string_view label, bool lit) {
    const Rect picture = begin_row(canvas, row, lit);
    canvas.wash_down(picture.inset(3), Tint::of(0x241A14), Tint::of(0x0E0A08));
    for (const Vec2 bar : {Vec2{26, 4}, Vec2{4, 26}}) {
        canvas.fill(Rect::around(picture.centre(), bar), lit ? tint::GOLD : tint::BRASS);
    }
    canvas.skin(picture, lit ? skin::FRAME_LIT : skin::FRAME);
    canvas.letter(row, label,
                  text::LABEL.aligned(Align::Left).tinted(lit ? tint::FOCUSED : tint::GOLD));
}

void show_save_at_large(Canvas& canvas, Rect room, const SaveCard& card) {
    constexpr float LINE = 26;
    show_thumbnail(canvas, room.cut_top(room.width / PICTURE_SHAPE), card, false);
    room.cut_top(4);
    canvas.letter(room.cut_top(38), card.title, text::BODY.sized(26).tinted(tint::GOLD));
    if (!card.place.empty()) {
        show_fact(canvas, room.cut_top(LINE), "Place", card.place);
    }
    if (card.played) {
        show_fact(canvas, room.cut_top(LINE), "Time played", played_text(*card.played));
    }
    if (!card.date.empty()) {
        show_fact(canvas, room.cut_top(LINE), "Saved", card.date);
    }
    if (!card.trouble.empty()) {
        canvas.text(room.cut_top(LINE), card.trouble, text::SMALL.tinted(tint::HARM));
    }
    show_party(canvas, room.cut_bottom(std::min(room.height - 6, 100.0F)), card.party);
}

} // namespace blobber::ui
