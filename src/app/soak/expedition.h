// A game that the bot plays, without cheats, a stretch at a time.
#pragma once

#include "app/soak/fingers.h"
#include "bot/bot.h"

namespace blobber::soak {

/// The bot plays the game in progress for so many steps of the main loop, or until it is won.
void let_the_bot_play(Rig& rig, Fingers& fingers, Bot& bot, int steps);

enum class Goal : std::uint8_t { Campaign, Depths };

class Expedition {
public:
    /// A new game, with a party of any classes.
    Expedition(const Content& content, Goal goal, Dice& dice);

    /// Where it has got to.
    [[nodiscard]] const Game& game() const { return game_; }
    /// It is won, has gone on long enough, or is getting nowhere.
    [[nodiscard]] bool over() const { return over_; }
    /// Its game takes the place of any in progress.
    void go_on(Rig& rig, Fingers& fingers, bool turn_based, int steps);

private:
    std::optional<Delving> delving_;
    Game game_;
    Bot bot_;
    int steps_{};
    int steps_without_progress_{};
    bool over_ = false;
};

} // namespace blobber::soak
