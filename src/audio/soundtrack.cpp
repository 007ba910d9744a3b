// Chooses the music from the World alone, so a loaded game has the right piece at once.
#include "audio/soundtrack.h"

#include <algorithm>

namespace blobber {

MusicId music_for(const World& world, const Content& content) {
    if (world.outcome != Outcome::Playing) {
        return {};
    }
    const auto& atmosphere = content.levels.at(world.level).atmosphere;
    const bool boss_hunts = std::ranges::any_of(world.here().monsters, [&](const Monster& monster) {
        return monster.hunting() && content.monsters.at(monster.type).boss;
    });
    return boss_hunts && !atmosphere.boss_music.empty() ? atmosphere.boss_music : atmosphere.music;
}

} // namespace blobber
