// Definitions of the types of monster.
#pragma once

#include "content/combat.h"

namespace blobber {

struct MonsterSounds {
    SoundId notice;
    SoundId attack;
    /// Of a weapon landing on it.
    SoundId struck;
    SoundId hurt;
    SoundId death;
};

/// What a model calls each of the game's clips. It may lack any.
struct ClipNames {
    std::string idle = "idle";
    std::string walk = "walk";
    std::string charge = "charge";
    std::string attack = "attack";
    std::string cast = "cast";
    std::string flinch = "flinch";
    std::string death = "death";
    std::string sleep = "sleep";
};

/// How a type wears its model.
struct Figure {
    Colour tint{1.0F, 1.0F, 1.0F};
    /// The degrees that bring the model's front round to +Z.
    float turn{};
    /// The ground that one cycle of its walk covers, in heights; zero to guess from its shape.
    float stride{};
    /// The same for its charge; zero for the walk's.
    float charge_stride{};
    ClipNames clips;
};

/// The parts that its behaviour is composed of.
struct Habits {
    /// Above zero it flies, this far over the floor.
    float hover{};
    bool opens_doors = false;
    /// It does not go round traps.
    bool heedless = false;
    /// It backs away from a party that is nearer than this.
    float keep_off{};
    /// How much of the party's movement its shots allow for, in percent.
    int leads{};
    /// At or below this percent of its health it runs for help, once.
    int flees_at{};
    /// In a band, it looks for a second way to the party.
    bool flanks = false;
    /// What it has summoned falls with it.
    bool binds = false;
    /// The spell with which it leaves a hiding place, when the party is within `springs_at`.
    SpellId pounce;
    float springs_at = 4.5F;
};

/// A later stage of a fight, which begins when health falls to `at` percent.
struct Phase {
    int at = 50;
    std::string text;
    Effects effects;
    /// Empty to keep those of the stage before.
    std::vector<SpellId> spells;
    /// Added to those of the stages before.
    Traits traits;
};

struct MonsterType {
    std::string name;
    /// These two are for the bestiary.
    std::string family;
    std::string description;
    ModelId model;
    Figure figure;
    PortraitId portrait;
    bool boss = false;
    bool immortal = false;
    int health = 1;
    Traits traits;
    /// For each member, when it dies.
    int experience{};
    LootId loot;
    /// The least and the most; each monster's is rolled between them.
    Vec2 height{1.8F, 1.8F};
    /// Its radius as a part of its height.
    float girth = 0.22F;
    float speed{};
    float sight = 14.0F;
    /// How far from its post it strolls.
    float wander{};
    /// It comes no nearer than this while it has a clear line.
    float stand_off{};
    Ticks recovery = ONE_SECOND;
    std::optional<Strike> attack;
    /// Cast in turn.
    std::vector<SpellId> spells;
    Habits habits;
    /// By falling health.
    std::vector<Phase> phases;
    /// Happen to it once a second while it stands in a liquid.
    Effects wading;
    Effects on_death;
    /// Of what flies when it is hit.
    Colour blood{};
    MonsterSounds sounds;

    [[nodiscard]] bool fights() const { return attack || !spells.empty() || !repertoire().empty(); }
    [[nodiscard]] bool flies() const { return habits.hover > 0; }
    /// Those that it casts once so many of its phases have begun.
    [[nodiscard]] const std::vector<SpellId>& spells_in(int phase) const;
    /// Of all its phases and its pounce, each once.
    [[nodiscard]] std::vector<SpellId> repertoire() const;
};

void describe(Fields& fields, MonsterSounds& sounds);
void describe(Fields& fields, ClipNames& clips);
void describe(Fields& fields, Figure& figure);
void describe(Fields& fields, Habits& habits);
void describe(Fields& fields, Phase& phase);
void describe(Fields& fields, MonsterType& monster);

} // namespace blobber
