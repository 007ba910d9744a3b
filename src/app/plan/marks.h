// The signs that stand for a level's things, on the map and in its key.
#pragma once

#include "app/plan/sheet.h"

#include <array>

namespace blobber::plan {

enum class Outline : std::uint8_t { Disc, Ring, Square, Diamond, Cross, Bar, Arrow, Frame };

struct Mark {
    std::string_view meaning;
    Outline outline{};
    Ink ink{};
};

inline constexpr Mark START{"start", Outline::Arrow, {0.0F, 0.62F, 0.2F, 1}};
inline constexpr Mark DOOR{"door", Outline::Bar, {1.0F, 0.55F, 0.0F, 1}};
inline constexpr Mark SECRET{"secret", Outline::Bar, {0.1F, 0.8F, 0.85F, 1}};
inline constexpr Mark CHEST{"chest or shop", Outline::Square, {1.0F, 0.85F, 0.1F, 1}};
inline constexpr Mark FIXTURE{"fixture", Outline::Diamond, {0.25F, 0.5F, 1.0F, 1}};
inline constexpr Mark MONSTER{"monster", Outline::Disc, {0.9F, 0.1F, 0.1F, 1}};
inline constexpr Mark ABSENTEE{"absent monster", Outline::Ring, MONSTER.ink};
inline constexpr Mark TRAP{"trap", Outline::Cross, {1.0F, 0.2F, 0.7F, 1}};
inline constexpr Mark TRIGGER{"trigger", Outline::Frame, {0.65F, 0.4F, 1.0F, 1}};
inline constexpr std::array ALL_MARKS{START,   DOOR,     SECRET, CHEST,  FIXTURE,
                                      MONSTER, ABSENTEE, TRAP,   TRIGGER};

/// In pixels.
inline constexpr float MARK_RADIUS = 6;

/// A bar reaches `half_length` to each side of `facing`.
void draw_mark(Sheet& sheet, const Mark& mark, Vec2 at, Vec2 facing = {0, -1},
               float half_length = MARK_RADIUS);

} // namespace blobber::plan
