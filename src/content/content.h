// All definitions of one game. They never change while it runs, and every id in them exists.
#pragma once

#include "content/aliases.h"
#include "content/creatures.h"
#include "content/economy.h"
#include "content/generating/countryside.h"
#include "content/generating/descent.h"
#include "content/generating/room_design.h"
#include "content/generating/theme.h"
#include "content/heroes.h"
#include "content/items.h"
#include "content/level.h"
#include "content/rules.h"
#include "content/spells.h"
#include "content/story.h"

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
    Aliases aliases;
    std::map<AfflictionId, AfflictionType> afflictions;
    std::map<AttributeId, Attribute> attributes;
    std::map<ClassId, Class> classes;
    std::map<CostId, Cost> costs;
    std::map<CountrysideId, Countryside> countrysides;
    std::map<DescentId, Descent> descents;
    std::map<ElementId, Element> elements;
    std::map<EnchantmentId, Enchantment> enchantments;
    std::map<EventId, TimedEvent> events;
    std::map<HeroId, Hero> heroes;
    std::map<ItemId, Item> items;
    std::map<KitId, DungeonKit> kits;
    std::map<LevelId, Level> levels;
    std::map<LootId, Loot> loot;
    std::map<MaterialId, Material> materials;
    std::map<MonsterTypeId, MonsterType> monsters;
    std::map<PersonId, Person> people;
    std::map<PropTypeId, PropType> props;
    std::map<QuestId, Quest> quests;
    std::map<RecipeId, Recipe> recipes;
    std::map<RoomId, RoomDesign> rooms;
    std::map<SchoolId, School> schools;
    std::map<ShotTypeId, ShotType> shots;
    std::map<SkillId, Skill> skills;
    std::map<SpellId, Spell> spells;
    std::map<StockId, Stock> stocks;
    std::map<ThemeId, Theme> themes;
    std::map<TrapTypeId, TrapType> traps;
};

/// Calls `action(table)` for each table of a Content, const or not.
template <class AnyContent, class Action>
void for_each_table(AnyContent& content, Action action) {
    action(content.afflictions);
    action(content.attributes);
    action(content.classes);
    action(content.costs);
    action(content.countrysides);
    action(content.descents);
    action(content.elements);
    action(content.enchantments);
    action(content.events);
    action(content.heroes);
    action(content.items);
    action(content.kits);
    action(content.levels);
    action(content.loot);
    action(content.materials);
    action(content.monsters);
    action(content.people);
    action(content.props);
    action(content.quests);
    action(content.recipes);
    action(content.rooms);
    action(content.schools);
    action(content.shots);
    action(content.skills);
    action(content.spells);
    action(content.stocks);
    action(content.themes);
    action(content.traps);
}

} // namespace blobber
