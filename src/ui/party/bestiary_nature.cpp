// The bestiary's left leaf: a likeness, a description, and what turns or wounds it.
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/party/bestiary_leaves.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float LIKENESS = 116;
constexpr float DEFENCE_ROW = 23;
constexpr float DEFENCE_GUTTER = 20;
constexpr float LEAST_PROSE_SIZE = 13;

void show_tally(Canvas& canvas, Rect place, std::string_view name, const std::string& value) {
    canvas.list({.label = std::string(name), .rect = place, .value = value});
    canvas.letter(place.cut_top(28), value, text::WRITING.sized(27));
    canvas.letter(place, name, ink::RUBRICS.sized(15).tinted(ink::FADED));
}

void show_likeness(Canvas& canvas, Rect room, const Specimen& specimen) {
    const MonsterType& type = specimen.type;
    const Rect plate = room.cut_left(LIKENESS);
    canvas.glow(plate.inset(-22).moved({2, 4}), tint::INK.faded(0.7F));
    framed(canvas, plate, picture_of(type.portrait), type.boss, portrait_tint(type));
    room.cut_left(12);
    canvas.text(room.cut_top(36), capitalised(type.name), ink::RUBRICS.sized(28));
    canvas.letter(room.cut_top(18), type.family, ink::NOTE.aligned(Align::Centre));
    rule(canvas, room.cut_top(16).narrowed(190));
    show_tally(canvas, room.cut_left(room.width / 2), "Health",
               specimen.known.health() ? std::to_string(type.health) : "?");
    show_tally(canvas, room, "Slain", std::to_string(specimen.known.slain()));
}

/// From the top of `room`, and smaller where it is long.
void show_prose(Canvas& canvas, Rect& room, const std::string& words, TextStyle style) {
    Passage prose(canvas, words, style, room.width);
    while (prose.size().y > room.height && style.size > LEAST_PROSE_SIZE) {
        --style.size;
        prose = Passage(canvas, words, style, room.width);
    }
    prose.show(canvas, room.cut_top(std::min(prose.size().y, room.height)));
}

/// In a word and a sign as well as a colour.
std::pair<std::string, Tint> verdict_on(const Specimen& specimen, const ElementId& element) {
    const int percent = specimen.type.traits.resistance(element);
    if (!specimen.known.resistance(element)) {
        return {"?", ink::FADED};
    }
    if (percent < 0) {
        return {fmt::format("weak, {}%", signed_text(-percent)), ink::RUBRIC};
    }
    if (percent == 0) {
        return {"—", ink::FADED};
    }
    return {percent >= WHOLLY_RESISTED ? "immune" : fmt::format("resists {}%", percent), tint::INK};
}

void show_defence(Canvas& canvas, Rect row, const Specimen& specimen, const ElementId& id) {
    const Element& element = specimen.content.elements.at(id);
    const auto [verdict, tint] = verdict_on(specimen, id);
    const std::string name = capitalised(element.name);
    canvas.list({.label = name, .rect = row, .value = verdict});
    const Colour seal = glm::sqrt(glm::min(element.colour, 1.0F));
    const Vec2 at = row.cut_left(18).centre() - Vec2{3, 0};
    canvas.disc(at, 6, tint::INK);
    canvas.disc(at, 4.8F, {seal.r, seal.g, seal.b});
    const TextStyle style = ink::PROSE.sized(17);
    const Rect named = canvas.letter(row, name, style);
    const Rect judged = canvas.letter(row, verdict, style.aligned(Align::Right).tinted(tint));
    for (int dot = 1; named.right() + 6.0F * static_cast<float>(dot + 1) < judged.x; ++dot) {
        canvas.disc({judged.x - 6.0F * static_cast<float>(dot), row.bottom() - 7}, 0.8F,
                    ink::FADED);
    }
}

std::string immunities_text(const Specimen& specimen) {
    std::vector<std::string> names;
    for (const AfflictionId& id : specimen.type.traits.immunities) {
        if (specimen.known.immunity(id)) {
            names.push_back(specimen.content.afflictions.at(id).name);
        }
    }
    if (names.empty()) {
        return specimen.known.complete() ? "Immune to no affliction." : "Immunities: ?";
    }
    return fmt::format("Cannot be {}.{}", list_text(names, "or"),
                       specimen.known.complete() ? "" : " Others: ?");
}

} // namespace

void rubric(Canvas& canvas, Rect& room, std::string_view title) {
    const Rect row = room.cut_top(32);
    const float side = (row.width - canvas.width(title, ink::RUBRICS)) / 2 - 12;
    Rect line = Rect::around(row.centre(), {row.width, 1.2F});
    canvas.wash_across(line.cut_left(side), ink::RUBRIC.faded(0), ink::RUBRIC);
    canvas.wash_across(line.cut_right(side), ink::RUBRIC, ink::RUBRIC.faded(0));
    canvas.text(row, title, ink::RUBRICS);
}

void show_nature(Canvas& canvas, Rect room, const Specimen& specimen) {
    constexpr float IMMUNITIES_HEIGHT = 66;
    const auto& elements = specimen.content.elements;
    const std::size_t rows = (elements.size() + 1) / 2;
    show_likeness(canvas, room.cut_top(LIKENESS), specimen);
    room.cut_top(12);
    Rect foot =
        room.cut_bottom(32 + DEFENCE_ROW * static_cast<float>(rows) + 6 + IMMUNITIES_HEIGHT);
    const Passage bearing(canvas, bearing_text(specimen.content, specimen.type),
                          ink::NOTE.sized(17).aligned(Align::Centre), room.width);
    bearing.show(canvas, room.cut_bottom(bearing.size().y + 6));
    show_prose(canvas, room, specimen.type.description, ink::PROSE.sized(21));

    rubric(canvas, foot, "Defences");
    Rect row;
    for (const auto& [id, element] : elements) {
        if (row.width <= 0) {
            row = foot.cut_top(DEFENCE_ROW);
        }
        show_defence(canvas, row.cut_left((foot.width - DEFENCE_GUTTER) / 2), specimen, id);
        row.cut_left(DEFENCE_GUTTER);
    }
    foot.cut_top(6);
    show_prose(canvas, foot, immunities_text(specimen), ink::NOTE);
}

} // namespace blobber::ui
