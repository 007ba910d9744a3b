#include "app/soak/expedition.h"

#include "app/soak/chance.h"
#include "app/soak/way_back.h"
#include "bot/recruits.h"
#include "content/places.h"
#include "generate/depths.h"

namespace blobber::soak {
namespace {

constexpr int STEPS_BETWEEN_FRAMES = 40;
constexpr int STEPS_A_MINUTE = 60 * TICKS_PER_SECOND;
/// In steps.
constexpr int LONGEST_LULL = 5 * STEPS_A_MINUTE;
constexpr int LONGEST_CAMPAIGN = 300 * STEPS_A_MINUTE;
constexpr int LONGEST_DESCENT = 45 * STEPS_A_MINUTE;

std::vector<Hero> any_party(const Content& content, Dice& dice) {
    std::vector<std::string> classes;
    for (int left = dice.percent(50) ? PARTY_SIZE : 0; left > 0; --left) {
        classes.push_back(any_of(dice, content.classes).first.text);
    }
    return recruit(content, classes).value();
}

auto progress_of(const World& world) {
    return std::tuple{world.level, world.slain, world.last_item, world.said, world.flags};
}

} // namespace

void let_the_bot_play(Rig& rig, Fingers& fingers, Bot& bot, int steps) {
    int left = steps;
    rig.set_pilot([&](Playthrough& playthrough) {
        bot.think(playthrough);
        --left;
    });
    while (left > 0 && return_to_the_world(rig, fingers)) {
        rig.run_steps(STEPS_BETWEEN_FRAMES);
        rig.frame();
    }
    rig.set_pilot({});
}

Expedition::Expedition(const Content& content, Goal goal, Dice& dice) {
    LevelId first = content.rules.first_level;
    if (goal == Goal::Depths && !content.descents.empty()) {
        const Descent& descent = any_of(dice, content.descents).second;
        first = split(content, descent.way_up).level;
        delving_.emplace(generate::suggest_seed(descent, dice.next()));
    }
    const std::vector<Hero> heroes = any_party(content, dice);
    game_ = new_game(content, first, dice.next(), heroes);
    bot_ = Bot{Style::Thoughtful, delving_};
}

void Expedition::go_on(Rig& rig, Fingers& fingers, bool turn_based, int steps) {
    rig.enter(game_);
    if (game_.turn_based() != turn_based) {
        rig.loop().host().playthrough()->press(Press::ToggleTurns);
    }
    let_the_bot_play(rig, fingers, bot_, steps);
    const Game before = std::exchange(game_, *rig.game());
    const World& world = game_.world;
    if (world.party.wipes != before.world.party.wipes) {
        bot_ = Bot{Style::Thoughtful, delving_};
    }
    steps_ += steps;
    steps_without_progress_ =
        progress_of(world) == progress_of(before.world) ? steps_without_progress_ + steps : 0;
    const bool won = world.outcome == Outcome::Victory;
    const bool stalled =
        steps_without_progress_ > LONGEST_LULL || (!delving_ && steps_ > LONGEST_CAMPAIGN);
    rig.tally().campaigns_won += won ? 1 : 0;
    rig.tally().stalls += stalled ? 1 : 0;
    over_ = won || stalled || (delving_ && steps_ > LONGEST_DESCENT);
}

} // namespace blobber::soak
