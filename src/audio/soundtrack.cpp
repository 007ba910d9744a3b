// A fight's music comes at once and leaves late; all else follows from the World alone.
#include "audio/soundtrack.h"

#include "audio/placement.h"
#include "audio/surroundings.h"

namespace blobber {

Piece Soundtrack::follow(const World& world, const Content& content, double seconds) {
    if (world.outcome != Outcome::Playing) {
        const bool won = world.outcome == Outcome::Victory;
        return {won ? content.rules.ending_music : MusicId{}, Occasion::Curtain};
    }
    for (const Monster& monster : world.here().monsters) {
        if (!monster.hunting()) {
            continue;
        }
        if (content.monsters.at(monster.type).boss) {
            boss_at_ = hunted_at_ = seconds;
        } else if (glm::distance(monster.body.position, world.party.eye()) < EARSHOT) {
            hunted_at_ = seconds;
        }
    }

    const auto lately = [&](std::optional<double> then) {
        return then && seconds - *then < BATTLE_LINGERS_SECONDS;
    };
    const Atmosphere& atmosphere = level_of(world, content).atmosphere;
    if (lately(boss_at_) && !atmosphere.boss_music.empty()) {
        return {atmosphere.boss_music, Occasion::Boss};
    }
    if (lately(hunted_at_) && !atmosphere.battle_music.empty()) {
        return {atmosphere.battle_music, Occasion::Battle};
    }
    const bool night = darkness_at(world.now) > 0.5F && !atmosphere.night_music.empty();
    return {night ? atmosphere.night_music : atmosphere.music};
}

} // namespace blobber
