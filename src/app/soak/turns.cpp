#include "app/soak/turns.h"

#include "app/soak/expedition.h"
#include "app/soak/monkey.h"
#include "app/soak/outing.h"
#include "app/soak/way_back.h"

namespace blobber::soak {
namespace {

/// The monkey has a turn whenever the bot has run more than so many ticks to each of its own.
constexpr int BOT_TO_MONKEY = 3;
/// In steps. The bot's own turn is from one to two times the first.
constexpr int BOT_TURN = 60 * TICKS_PER_SECOND;
constexpr int BOT_INTERLUDE = 15 * TICKS_PER_SECOND;
/// A save's round trip is dear, so it follows one turn in so many.
constexpr int TURNS_A_ROUND_TRIP = 3;
constexpr int MONKEY_MOVES = 200;

/// The game in progress is played on, to be thrown away afterwards.
void play_by_chance(Rig& rig, Fingers& fingers, Dice& dice) {
    if (dice.percent(60)) {
        travel_by_chance(rig, dice);
        // Before the gifts, which it would take long to weigh up.
        if (dice.percent(30)) {
            visit_a_monster(rig, dice);
            Bot stranger;
            let_the_bot_play(rig, fingers, stranger, BOT_INTERLUDE);
        }
    }
    if (dice.percent(75)) {
        equip_by_chance(rig, dice);
    }
    if (Monkey{rig, fingers, {dice.next()}}.play(MONKEY_MOVES)) {
        move_the_clock_on(rig, fingers);
    }
}

/// The bot is left to choose its mode, and plays at the difficulty that it can win.
void make_way_for_the_bot(Rig& rig, Fingers& fingers) {
    fingers.let_go();
    Settings settings = rig.loop().settings();
    settings.bindings = {};
    settings.gameplay.difficulty = Difficulty::Normal;
    settings.gameplay.auto_turns = false;
    if (settings != rig.loop().settings()) {
        std::ignore = rig.loop().settings_file().replace(settings);
    }
}

} // namespace

void play_by_turns(Rig& rig, std::uint64_t seed, const std::function<void()>& between) {
    Dice dice = Dice::seeded(seed, "soak");
    Fingers fingers{rig};
    const Tally& tally = rig.tally();
    const auto monkey_is_behind = [&] {
        return tally.by_chance.count * BOT_TO_MONKEY < tally.by_bot.count;
    };
    int turns = 0;
    const auto end_turn = [&] {
        if (rig.game() != nullptr && turns++ % TURNS_A_ROUND_TRIP == 0) {
            rig.require(Check::Saves, check_round_trip(*rig.game(), rig.content()));
        }
        between();
    };
    for (bool delves = seed % 2 == 0;; delves = !delves) {
        Expedition expedition{rig.content(), delves ? Goal::Depths : Goal::Campaign, dice};
        while (!expedition.over()) {
            make_way_for_the_bot(rig, fingers);
            const bool turn_based = dice.percent(50);
            expedition.go_on(rig, fingers, turn_based, BOT_TURN + dice.below(BOT_TURN));
            end_turn();
            while (!expedition.over() && monkey_is_behind()) {
                rig.enter(expedition.game());
                play_by_chance(rig, fingers, dice);
                end_turn();
            }
        }
        play_by_chance(rig, fingers, dice); // On the screens of the ending, if it was won.
    }
}

} // namespace blobber::soak
