// All definitions of one game. They never change while it runs, and every id in them exists.
#pragma once

#include "content/creatures.h"
#include "content/level.h"
#include "content/rules.h"

namespace blobber {

/// A folder that was laid over the game's own content.
struct ModSource {
    /// The folder's own name, by which settings, saves and replays know the mod.
    std::string id;
    std::string folder;
};

struct Content {
    /// In the order in which they were laid.
    std::vector<ModSource> mods;
    Rules rules;
    std::map<AfflictionId, AfflictionType> afflictions;
    std::map<HeroId, Hero> heroes;
    std::map<ItemId, Item> items;
    std::map<LevelId, Level> levels;
    std::map<MaterialId, Material> materials;
    std::map<MonsterTypeId, MonsterType> monsters;
    std::map<PropTypeId, PropType> props;
    std::map<ShotTypeId, ShotType> shots;
    std::map<SpellId, Spell> spells;
    std::map<TrapTypeId, TrapType> traps;
};

/// Calls `action(table)` for each table of a Content, const or not.
template <class AnyContent, class Action>
void for_each_table(AnyContent& content, Action action) {
    action(content.afflictions);
    action(content.heroes);
    action(content.items);
    action(content.levels);
    action(content.materials);
    action(content.monsters);
    action(content.props);
    action(content.shots);
    action(content.spells);
    action(content.traps);
}

} // namespace blobber
