// A level as its file gives it: layers of character rows with a legend, then things.
#pragma once

#include "content/furnishings.h"
#include "content/layout.h"
#include "content/timed_events.h"

#include <map>

namespace blobber {

/// The most cells along a side of a level.
inline constexpr int MAX_LEVEL_CELLS = 2048;
/// In one level: placed by its file, and alive at once however they came.
inline constexpr std::size_t MAX_LEVEL_MONSTERS = 20'000;

/// North is -Z, and the first row.
enum class Compass : std::uint8_t { North, East, South, West };
std::span<const std::string_view> names_of(Compass);

/// What one character of a row stands for. A space or `#` is solid rock.
struct Tile {
    float floor{};
    /// Without one, the sky.
    std::optional<float> ceiling;
    /// A straight run of this character climbs by `rise` in all, going `toward`.
    float rise{};
    Compass toward = Compass::North;
    bool stairs = false;
    bool on_terrain = false;
    MaterialId floor_material;
    MaterialId wall_material;
    MaterialId ceiling_material;
    MaterialId liquid;
    float liquid_depth{};
    bool drowns = false;

    [[nodiscard]] float surface() const { return floor + liquid_depth; }
};

enum class VaultKind : std::uint8_t {
    /// Crossing arches with ribs over each bay, on pilasters along the walls.
    Groin,
    /// One round arch along the longer side, with a rib at each bay.
    Barrel,
    /// Timber beams under a flat ceiling.
    Beams,
};
std::span<const std::string_view> names_of(VaultKind);

/// Architecture over a rectangle of cells. Only its pillars matter to the rules.
struct Vault {
    VaultKind kind = VaultKind::Groin;
    Cell from{};
    /// In cells; a whole number of bays.
    Cell size{};
    Cell bay{2, 2};
    /// The heights at which arches begin and peak. The crown is the cells' ceiling.
    float spring{};
    float crown{};
    /// A pillar at each inner corner of the bays. Without them, the ribs meet in pendants.
    bool pillars = true;
    MaterialId trim;
};

/// A model placed at `at` shows its front (+Z) toward `heading(yaw)`.
struct Prop {
    PropTypeId type;
    Vec3 at{};
    float yaw{};
};

struct Fixture : Prop {
    /// Replaces the type's.
    std::string name;
    /// False: only effects move it.
    bool by_hand = true;
    bool starts_open = false;
    /// How far a lift climbs.
    float rise{};
    Conditions needs;
    std::string refusal;
    Effects effects;
    /// These make it a chest: what is in it, and a table that is rolled for more.
    std::map<ItemId, int> holds;
    LootId loot;
    /// Makes it a shop.
    StockId stock;
    /// The timed event at which a shop that is shut will open.
    EventId opens;
    /// Makes it someone to talk to.
    PersonId person;
    /// It is there only while these hold.
    Conditions when;
    /// Once used, it can be travelled to from any other.
    bool waystone = false;
    /// Makes it the head of a descent.
    DescentId descent;

    [[nodiscard]] bool is_chest() const { return !holds.empty() || !loot.empty(); }
};

/// How a monster passes the time until it meets the party.
enum class Vigil : std::uint8_t { Awake, Asleep, Hidden };
std::span<const std::string_view> names_of(Vigil);

struct PlacedMonster {
    MonsterTypeId type;
    Vec3 at{};
    float yaw{};
    Effects on_death;
    /// What `muster` and `dismiss` know it by.
    std::string group;
    /// It is there only from a `muster` until a `dismiss`.
    bool absent = false;
    Vigil vigil = Vigil::Awake;
    /// Walked in turn, round and round.
    std::vector<Vec3> patrol;
    /// Those with the same one rove and fight together.
    std::string band;
    /// What happens in the level as each of its type's phases begins.
    std::vector<Effects> on_phase;
};

struct PlacedTrap {
    TrapTypeId type;
    Vec3 at{};
    /// The foot of the wall from which its shot comes, MUZZLE_HEIGHT higher, to pass over `at`.
    std::optional<Vec3> muzzle;
    /// With one, it goes off by the clock and not by touch, first at `offset`.
    std::optional<Ticks> every;
    Ticks offset;
};
inline constexpr float MUZZLE_HEIGHT = 1.2F;

struct Zone {
    Vec3 from{};
    Vec3 to{};

    [[nodiscard]] bool contains(Vec3 point) const {
        return glm::clamp(point, glm::min(from, to), glm::max(from, to)) == point;
    }
};

/// Fires when the party is in its zone (if it has one) and its conditions hold.
struct Trigger {
    std::optional<Zone> zone;
    Conditions when;
    Effects effects;
    /// It fires anew each time that this comes to be so, and not just once.
    bool repeats = false;
};

/// What drifts in the air.
enum class Motes : std::uint8_t { None, Dust, Embers, Drips, Fireflies };
std::span<const std::string_view> names_of(Motes);

struct Atmosphere {
    Colour ambient{0.07F, 0.11F, 0.19F};
    Colour fog{0.012F, 0.026F, 0.045F};
    /// At this distance fog has taken about two thirds of the picture.
    float fog_distance = 18.0F;
    /// The light and the look of open sky.
    Colour sky{};
    /// The part of the time that it rains under the sky, and how thick the mist gets; to 1.
    float rain{};
    float mist{};
    Motes motes = Motes::None;
    AmbienceId ambience;
    MusicId music;
    /// These two stand in from dusk to dawn.
    AmbienceId night_ambience;
    MusicId night_music;
    /// Plays while the party is hunted.
    MusicId battle_music;
    /// Plays while a boss hunts the party.
    MusicId boss_music;
};

struct Viewpoint {
    Vec3 at{};
    float yaw{};
};

struct Level {
    std::string name;
    /// With one, it is offered as an adventure of its own.
    std::string offer;
    float cell_size = 1.5F;
    /// In percent: scales its monsters' health and experience, and all harm to the party.
    int menace = 100;
    Viewpoint start;
    /// Other spots that effects and quests can name.
    std::map<std::string, Viewpoint> places;
    /// The eye behind the main menu.
    std::optional<Viewpoint> showcase;
    Atmosphere atmosphere;
    std::map<std::string, Tile> legend;
    /// From the lowest up; each is a list of rows.
    std::vector<std::vector<std::string>> layers;
    /// Heights at the corners of cells, row by row.
    std::vector<std::vector<float>> terrain;
    std::vector<Vault> vaults;
    std::vector<Light> lights;
    std::vector<Prop> props;
    std::map<std::string, Fixture> fixtures;
    std::map<std::string, PlacedMonster> monsters;
    std::map<std::string, PlacedTrap> traps;
    std::map<std::string, Trigger> triggers;
    std::vector<Routine> routines;

    /// Derived from the rest when content loads.
    Layout layout;

    /// Of one of its layout's spans.
    [[nodiscard]] const Tile& tile_of(const Span& span) const {
        return legend.at(std::string{span.tile});
    }
};

/// An amount as the level's `menace` makes it.
[[nodiscard]] int menaced(const Level& level, int amount);

void describe(Fields& fields, Tile& tile);
void describe(Fields& fields, Atmosphere& atmosphere);
void describe(Fields& fields, Level& level);

} // namespace blobber
