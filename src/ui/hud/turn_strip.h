// The strip of turns: which entries it has room for, and their look.
#pragma once

#include "ui/hud/foe_state.h"
#include "ui/hud/landings.h"

namespace blobber::ui {

namespace strip {

inline constexpr float PADDING = 12;
inline constexpr float HOURGLASS_WIDTH = 50;
inline constexpr float ENTRY_WIDTH = 54;
inline constexpr float INTENT_WIDTH = 114;

struct Entry {
    Turn turn;
    /// Null for a member.
    const Monster* monster{};
    bool acts = false;
    bool targeted = false;
    std::optional<Intent> intent;
    /// There is room beside the face to write the intent out.
    bool wide = false;
};
/// Stands for turns that are out of sight.
struct Gap {
    /// How many of them are being wound up, and found no room.
    int crowded_out{};
};
using Piece = std::variant<Entry, Landing, Gap>;

[[nodiscard]] float width_of(const Piece& piece);
/// With the hourglass and the frame.
[[nodiscard]] float width_of(std::span<const Piece> pieces);

} // namespace strip

/// The first five turns, then those of the target and of any monster that is winding up.
/// `striker` is a monster that has just acted, or nobody.
[[nodiscard]] std::vector<strip::Piece> line_up(const HudFrame& frame, ActorId striker,
                                                const Monster* target, float width);

/// As near the middle of the picture as `row` allows. Answers the monster that is pointed at.
const Monster* show_strip(const HudFrame& frame, Rect row, std::span<const strip::Piece> pieces);

} // namespace blobber::ui
