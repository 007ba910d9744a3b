// Where each part of the HUD goes. All of it keeps to the top and bottom edges, or is brief.
#pragma once

#include "sim/party/party.h"
#include "ui/kit/rect.h"

namespace blobber::ui::layout {

inline constexpr float MARGIN = 8;
inline constexpr float CARD_WIDTH = 202;
inline constexpr float CARD_HEIGHT = 88;
inline constexpr float SIDE_WIDTH = 204;
inline constexpr float SIDE_HEIGHT = 68;
/// The cards of the front rank stand this much higher.
inline constexpr float FRONT_RISE = 10;
inline constexpr float AFFLICTION_SIZE = 30;
/// Above the cards, this much is kept for those two.
inline constexpr float TAG_HEIGHT = FRONT_RISE + AFFLICTION_SIZE + 4;
/// Above the spell and the potions, this much is kept for readied spells and abilities.
inline constexpr float QUICK_BAR_HEIGHT = 62;
inline constexpr float PLATE_WIDTH = 252;
/// Of the dial and the date beside it.
inline constexpr float DATE_WIDTH = 220;
/// Of a boss's gauge and the words of a new phase, at their widest.
inline constexpr float BANNER_WIDTH = 528;
inline constexpr float MIDDLE_WIDTH = 600;

/// The row of members' cards.
[[nodiscard]] inline Rect party(Rect area, std::size_t members) {
    return area.inset(MARGIN)
        .cut_bottom(CARD_HEIGHT)
        .narrowed(CARD_WIDTH * static_cast<float>(members));
}
[[nodiscard]] inline Rect card(Rect area, std::size_t members, Slot slot) {
    Rect row = party(area, members);
    row.cut_left(CARD_WIDTH * static_cast<float>(slot));
    return row.cut_left(CARD_WIDTH).inset(2, 0);
}
[[nodiscard]] inline Rect in_rank(Rect card, Rank rank) {
    return card.moved({0, rank == Rank::Front ? -FRONT_RISE : 0});
}
[[nodiscard]] inline Rect portrait(Rect card) {
    return card.cut_left(CARD_HEIGHT);
}

/// All that the cards leave free.
[[nodiscard]] inline Rect above_party(Rect area) {
    Rect room = area.inset(MARGIN);
    room.cut_bottom(CARD_HEIGHT + TAG_HEIGHT);
    return room;
}
/// The column for the turn order, titles, warnings, a boss's gauge and the turn controls.
[[nodiscard]] inline Rect middle(Rect area) {
    return above_party(area).narrowed(MIDDLE_WIDTH);
}

/// A large interface leaves no room beside the cards.
[[nodiscard]] inline bool crowded(Rect area) {
    return area.width < 4 * CARD_WIDTH + 2 * (SIDE_WIDTH + MARGIN);
}
/// The row with the spell at its left and the potions at its right.
[[nodiscard]] inline Rect belt(Rect area) {
    return (crowded(area) ? above_party(area) : area.inset(MARGIN)).cut_bottom(SIDE_HEIGHT);
}
[[nodiscard]] inline Rect spell(Rect area) {
    return belt(area).cut_left(SIDE_WIDTH);
}
[[nodiscard]] inline Rect pack(Rect area) {
    return belt(area).cut_right(SIDE_WIDTH);
}

/// The quick bar that goes with the spell or the potions.
[[nodiscard]] inline Rect above(Rect side) {
    return {side.x, side.y - QUICK_BAR_HEIGHT, side.width, QUICK_BAR_HEIGHT};
}

[[nodiscard]] inline Rect above_belt(Rect area) {
    Rect room = area.inset(MARGIN);
    return room.cut_top(std::min(above(belt(area)).y, above_party(area).bottom()) - room.y);
}
/// The purse, and under it the target's plate, which there hides nothing of a foe at arm's length.
[[nodiscard]] inline Rect purse(Rect area) {
    return above_belt(area).cut_left(PLATE_WIDTH);
}

[[nodiscard]] inline Rect log(Rect area) {
    // The readied spells have no keys above them, and leave some of their bar free.
    return above_belt(area).cut_left(330).inset(6, 0).moved({0, crowded(area) ? 20 : 0});
}
/// Across from the log, clear of the foes and their gauges. Hints fill it from the bottom, and
/// finds from the top.
[[nodiscard]] inline Rect news(Rect area) {
    return above_belt(area).cut_right(std::min(330.0F, (area.width - BANNER_WIDTH) / 2 - MARGIN));
}

/// All that the turn strip may take, between the purse's figures and the date.
[[nodiscard]] inline Rect strip(Rect area) {
    Rect row = above_party(area);
    row.cut_left(PLATE_WIDTH);
    row.cut_right(DATE_WIDTH);
    return row;
}

} // namespace blobber::ui::layout
