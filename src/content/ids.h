// The kinds of id that content uses. Each kind's name is its table, or its folder under assets/.
#pragma once

#include "base/id.h"

namespace blobber {

class Fields;

using AfflictionId = Id<"afflictions">;
using HeroId = Id<"heroes">;
using ItemId = Id<"items">;
using LevelId = Id<"levels">;
using MaterialId = Id<"materials">;
using MonsterTypeId = Id<"monsters">;
using PropTypeId = Id<"props">;
using ShotTypeId = Id<"shots">;
using SpellId = Id<"spells">;
using TrapTypeId = Id<"traps">;

/// A fixture of the level in which the id is written.
using FixtureId = Id<"fixtures">;

using IconId = Id<"icons">;
using ModelId = Id<"models">;
using MusicId = Id<"music">;
using PortraitId = Id<"portraits">;
using SoundId = Id<"sounds">;
using TextureId = Id<"textures">;

} // namespace blobber
