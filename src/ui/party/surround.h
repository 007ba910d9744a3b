// What stands around the party's screens: the panel, the members' cards, the purse and the foot.
#pragma once

#include "ui/party/page.h"

namespace blobber::ui {

inline constexpr Needs WIDE_PANEL{
    .area = {1270, 712}, .hides_party = true, .context = Context::Party};
/// Of the card at the right of each.
inline constexpr float TIP_WIDTH = 304;
inline constexpr float PANE_GAP = 16;

struct PanelPlaces {
    Rect head;
    Rect room;
    Rect foot;
};
/// Over the darkened scene, in the middle of the picture.
[[nodiscard]] PanelPlaces party_panel(Canvas& canvas, Vec2 room = {1204, 560});

/// Begins a frame: the keys and triggers choose a member, and any press ends the notice.
void begin_page(Page& page);

/// Cuts a column for the members' cards from the left of the page's room.
void show_members(Page& page);

/// The party's gold and food, from the left of `row`.
void show_purse(Page& page, Rect row);

/// The button that closes the screen. Declare it before any pane, and it is reached from all.
void close_button(Page& page, Rect& foot);
/// Ends a frame: the notice, the prompts, and going back.
void end_page(Page& page, Rect foot);

} // namespace blobber::ui
