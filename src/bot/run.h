// Lets the bot play a game to its end.
#pragma once

#include "bot/tactics.h"
#include "play/playthrough.h"

#include <functional>

namespace blobber {

struct BotOptions {
    bool turn_based = false;
    Style style = Style::Thoughtful;
    /// With one, it goes down a descent by this seed, floor after floor.
    std::optional<std::string> depths_seed;
    /// What counts as a win; without one, the game's own victory.
    std::function<bool(const World&)> goal;
    /// Of game time. A run that passes it, or stops making progress, ends and says where it stuck.
    Ticks time_limit{std::int64_t{45} * 60 * TICKS_PER_SECOND};
    /// It wakes and goes on after so many.
    int most_wipes = 8;
    /// Sees the game after each step, with what happened in it.
    std::function<void(const Game&, const Events&)> watch;
};

struct BotResult {
    bool won = false;
    double play_seconds{};
    int wipes{};
    /// Empty after a win; otherwise where and why the run ended.
    std::string trouble;
};

/// The goal of winning a level, or of getting out of it.
[[nodiscard]] std::function<bool(const World&)> leaving(const LevelId& level);

[[nodiscard]] BotResult run_bot(Playthrough& playthrough, const BotOptions& options);

} // namespace blobber
