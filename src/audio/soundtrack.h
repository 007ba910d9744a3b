// Which music suits the World, steadied so that it never flaps.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// The music of a fight outlasts it by so long, which bridges a lull or the next foe's waking.
inline constexpr double BATTLE_LINGERS_SECONDS = 6.0;

/// What the music is about, from the calmest up. The curtain is the title, and the end.
enum class Occasion : std::uint8_t { Peace, Battle, Boss, Curtain };

struct Piece {
    MusicId music;
    Occasion occasion = Occasion::Peace;
};

class Soundtrack {
public:
    /// `seconds` is the time as heard, which runs on while the game's clock is held.
    [[nodiscard]] Piece follow(const World& world, const Content& content, double seconds);

private:
    /// When the party was last hunted, and last by a boss.
    std::optional<double> hunted_at_;
    std::optional<double> boss_at_;
};

} // namespace blobber
