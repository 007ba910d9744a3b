// Draws the entries of the strip of turns.
#include "ui/hud/turn_strip.h"

#include "ui/hud/foe_marker.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/tips/foe_words.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float FACE = 44;
constexpr TextStyle CAPTION = text::SMALL.sized(15);

std::string wait_text(Ticks wait) {
    return fmt::format("{:.1f} s", wait.seconds());
}

std::string caption_of(const strip::Entry& entry) {
    if (entry.intent) {
        return entry.wide ? wait_text(entry.turn.ready_in) : entry.intent->spell;
    }
    if (entry.acts) {
        return entry.monster != nullptr ? "strikes" : "acts";
    }
    if (entry.monster != nullptr && !mood_text(*entry.monster).empty()) {
        return std::string(mood_text(*entry.monster));
    }
    return entry.turn.ready_in == Ticks{} ? "ready" : wait_text(entry.turn.ready_in);
}

void list_entry(const HudFrame& frame, Rect place, const strip::Entry& entry, bool lit) {
    std::vector<std::string> state{
        entry.intent ? entry.intent->spell + ": " + entry.intent->breaking : "",
        entry.monster != nullptr ? std::string(mood_text(*entry.monster)) : "",
        entry.targeted ? "in the sights" : ""};
    std::erase(state, "");
    const std::string name =
        capitalised(name_of(frame.game.world, frame.content, entry.turn.actor));
    frame.canvas.list({.label = name + ", " + wait_text(entry.turn.ready_in),
                       .rect = place,
                       .focused = lit,
                       .value = fmt::format("{}", fmt::join(state, ", "))});
}

void show_foes_face(const HudFrame& frame, Rect face, const strip::Entry& entry, bool lit,
                    bool pointed) {
    Canvas& canvas = frame.canvas;
    const MonsterType& type = frame.content.monsters.at(entry.monster->type);
    framed(canvas, face, picture_of(type.portrait), lit,
           portrait_tint(type).shaded(lit || pointed || entry.targeted ? 1 : 0.8F));
    if (entry.intent && !entry.wide) {
        show_progress(canvas, face.inset(2).cut_bottom(9), *entry.intent);
    }
    if (pointed || entry.targeted) {
        brackets(canvas, face.inset(-4), 11, pointed ? tint::FOCUSED : tint::GOLD);
    }
    // A foe is marked by a shape as well as by a colour.
    canvas.picture(Rect::around({face.right() - 7, face.y + 8}, {22, 22}), SKULL_PICTURE);
}

void show_entry(const HudFrame& frame, Rect place, const strip::Entry& entry) {
    Canvas& canvas = frame.canvas;
    const bool foe = entry.monster != nullptr;
    const bool lit = entry.acts || entry.intent;
    const bool pointed = frame.pointed(place);
    list_entry(frame, place, entry, lit);
    if (entry.wide) {
        canvas.wash_across(place.inset(2, 0), tint::BLOOD.faded(0.35F), tint::BLACK.faded(0.4F));
        show_intent(canvas,
                    place.cut_right(strip::INTENT_WIDTH)
                        .inset(4, (place.height - INTENT_HEIGHT) / 2)
                        .moved({-1, 0}),
                    *entry.intent);
    }
    const Rect face = place.cut_top(FACE).narrowed(FACE).inset(entry.acts ? -3 : 0);
    if (lit) {
        canvas.glow(face.inset(-22), foe ? Tint::of(0xFF3A1E) : tint::FLAME);
    }
    if (foe) {
        show_foes_face(frame, face, entry, lit, pointed);
    } else {
        framed(canvas, face, picture_of(frame.member(entry.turn.actor.number).portrait), lit,
               tint::WHITE.shaded(lit ? 1 : 0.8F));
    }
    const Tint side = foe ? tint::HARM : lit ? tint::GOLD : tint::BONE;
    canvas.letter(place, caption_of(entry),
                  CAPTION.tinted(entry.intent && entry.intent->breakable && !entry.wide
                                     ? tint::HEALING
                                     : side));
}

/// A ghost of the member, with what would send them there.
void show_landing(const HudFrame& frame, Rect entry, const Landing& landing) {
    Canvas& canvas = frame.canvas;
    const Member& member = frame.member(landing.member);
    const std::string seconds = wait_text(landing.ready_in);
    canvas.list({fmt::format("{}: {} after {}", member.name, seconds, landing.deed), entry});
    const Rect face = entry.cut_top(FACE).narrowed(FACE).inset(3);
    canvas.fill(face, tint::MAGIC.faded(0.75F));
    canvas.fill(face.inset(1), tint::NIGHT);
    canvas.picture(face.inset(1), picture_of(member.portrait), tint::MAGIC.faded(0.55F));
    canvas.picture(Rect::around(face.centre() + Vec2{10, 8}, Vec2{30}), picture_of(landing.icon));
    canvas.letter(entry, "→" + seconds, CAPTION.sized(14).tinted(tint::MAGIC));
}

void show_gap(Canvas& canvas, Rect place, strip::Gap gap) {
    const Rect beside_faces = place.cut_top(FACE);
    if (gap.crowded_out > 0) {
        canvas.letter(beside_faces, fmt::format("+{}", gap.crowded_out),
                      text::SMALL.sized(20).tinted(tint::HARM));
        canvas.list({fmt::format("{} more winding up", gap.crowded_out), beside_faces});
        return;
    }
    for (const float along : {-6.0F, 0.0F, 6.0F}) {
        canvas.disc(beside_faces.centre() + Vec2{along, 0}, 1.8F, tint::BONE);
    }
}

/// Under it is the time until something next happens.
void show_hourglass(const HudFrame& frame, Rect place) {
    frame.canvas.picture(place.cut_top(FACE).narrowed(FACE), HOURGLASS_PICTURE);
    if (const std::optional<Ticks> next = next_event_in(frame.game.world)) {
        frame.canvas.letter(place, wait_text(*next), CAPTION.tinted(tint::MAGIC));
        frame.canvas.list({"Next event in " + wait_text(*next), place});
    }
}

} // namespace

const Monster* show_strip(const HudFrame& frame, Rect row, std::span<const strip::Piece> pieces) {
    const float width = strip::width_of(pieces);
    const float centred = frame.canvas.area().centre().x - width / 2;
    const Rect plaque{std::min(centred, row.right() - width), row.y, width, row.height};
    frame.canvas.skin(plaque, skin::PLAQUE);
    Rect room = plaque.inset(strip::PADDING, 6);
    show_hourglass(frame, room.cut_left(strip::HOURGLASS_WIDTH));
    const Monster* pointed = nullptr;
    for (const strip::Piece& piece : pieces) {
        const Rect place = room.cut_left(strip::width_of(piece));
        if (const auto* entry = std::get_if<strip::Entry>(&piece)) {
            show_entry(frame, place, *entry);
            pointed = frame.pointed(place) ? entry->monster : pointed;
        } else if (const auto* landing = std::get_if<Landing>(&piece)) {
            show_landing(frame, place, *landing);
        } else {
            show_gap(frame.canvas, place, std::get<strip::Gap>(piece));
        }
    }
    return pointed;
}

} // namespace blobber::ui
