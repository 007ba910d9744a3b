// The two open leaves of the bestiary: what a type of monster is, and what it does.
#pragma once

#include "ui/kit/canvas.h"
#include "ui/tips/foe_words.h"

namespace blobber::ui {

namespace ink {
inline constexpr Tint RUBRIC = Tint::of(0x8A1E12);
inline constexpr Tint FADED = Tint::of(0x6B5232);
inline constexpr Tint VERDIGRIS = Tint::of(0x1F5A2C);
inline constexpr TextStyle PROSE = text::WRITING.sized(18).aligned(Align::Left);
inline constexpr TextStyle NOTE = PROSE.sized(16).tinted(FADED);
inline constexpr TextStyle RUBRICS{.size = 20, .tint = RUBRIC, .small_caps = true, .rimmed = false};
} // namespace ink

/// A type that has been met.
struct Specimen {
    const Content& content;
    const World& world;
    const MonsterType& type;
    Knowledge known;
};

/// Red capitals between two rules, cut from the top of `room`.
void rubric(Canvas& canvas, Rect& room, std::string_view title);

/// Its likeness, its description, its health and its defences.
void show_nature(Canvas& canvas, Rect room, const Specimen& specimen);

/// Its attack and spells, which may fill several leaves. Shows that of this number, going round,
/// and answers how many there are.
int show_deeds(Canvas& canvas, Rect room, const Specimen& specimen, int leaf);

} // namespace blobber::ui
