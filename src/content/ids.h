// The kinds of id that content uses. Each kind's name is its table, or its folder under assets/.
#pragma once

#include "base/id.h"

namespace blobber {

class Fields;

using AfflictionId = Id<"afflictions">;
using AttributeId = Id<"attributes">;
using ClassId = Id<"classes">;
using CostId = Id<"costs">;
using CountrysideId = Id<"countrysides">;
using DescentId = Id<"descents">;
using ElementId = Id<"elements">;
using EnchantmentId = Id<"enchantments">;
using EventId = Id<"events">;
using HeroId = Id<"heroes">;
using ItemId = Id<"items">;
using KitId = Id<"kits">;
using LevelId = Id<"levels">;
using LootId = Id<"loot">;
using MaterialId = Id<"materials">;
using MonsterTypeId = Id<"monsters">;
using PersonId = Id<"people">;
using PropTypeId = Id<"props">;
using QuestId = Id<"quests">;
using RecipeId = Id<"recipes">;
using RoomId = Id<"rooms">;
using SchoolId = Id<"schools">;
using ShotTypeId = Id<"shots">;
using SkillId = Id<"skills">;
using SpellId = Id<"spells">;
using StockId = Id<"stocks">;
using ThemeId = Id<"themes">;
using TrapTypeId = Id<"traps">;

/// Parts of other definitions: `level` or `level/name`, `person/topic`, and `quest/stage`.
using PlaceId = Id<"places">;
using TopicId = Id<"topics">;
using StageId = Id<"stages">;

/// A fixture of the level in which the id is written.
using FixtureId = Id<"fixtures">;
/// Likewise, some of its monsters.
using GroupId = Id<"groups">;

using AmbienceId = Id<"ambience">;
using IconId = Id<"icons">;
using ModelId = Id<"models">;
using MusicId = Id<"music">;
using PortraitId = Id<"portraits">;
using SoundId = Id<"sounds">;
using TextureId = Id<"textures">;

} // namespace blobber
