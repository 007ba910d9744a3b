#include "content/level.h"

#include "base/fields.h"

namespace blobber {
namespace {

constexpr Limits HEIGHT = metres(-1000, 1000);
constexpr Limits LIGHT{0, 100};

template <class Placed>
void describe_place(Fields& fields, Placed& placed) {
    fields.required("at", placed.at, "The middle of its base: x, y, z.", COORDINATE);
    fields.optional("yaw", placed.yaw, "The way it faces: 0 is north, 90 is west.", ANGLE);
}

} // namespace

std::span<const std::string_view> names_of(Compass /*compass*/) {
    static constexpr std::array<std::string_view, 4> NAMES{"north", "east", "south", "west"};
    return NAMES;
}

std::span<const std::string_view> names_of(Vigil /*vigil*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"awake", "asleep", "hidden"};
    return NAMES;
}

std::span<const std::string_view> names_of(Motes /*motes*/) {
    static constexpr std::array<std::string_view, 5> NAMES{"none", "dust", "embers", "drips",
                                                           "fireflies"};
    return NAMES;
}

std::span<const std::string_view> names_of(VaultKind /*kind*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"groin", "barrel", "beams"};
    return NAMES;
}

int menaced(const Level& level, int amount) {
    constexpr std::int64_t MOST = 1'000'000;
    const std::int64_t scaled = std::int64_t{amount} * level.menace / 100;
    return static_cast<int>(std::min(scaled, std::max<std::int64_t>(amount, MOST)));
}

void describe(Fields& fields, Tile& tile) {
    fields.optional("floor", tile.floor, "Its height; for a slope, where the run begins.", HEIGHT);
    fields.optional("ceiling", tile.ceiling, "Its height. Without one, open sky.", HEIGHT);
    fields.optional("rise", tile.rise, "What a straight run of this character climbs.", HEIGHT);
    fields.optional("toward", tile.toward, "The way that run goes.");
    fields.optional("stairs", tile.stairs, "Draws the slope as steps.");
    fields.optional("on_terrain", tile.on_terrain, "Adds the terrain's heights to the floor.");
    fields.required("floor_material", tile.floor_material, "Underfoot.");
    fields.required("wall_material", tile.wall_material, "Of the walls that face it.");
    fields.optional("ceiling_material", tile.ceiling_material, "The walls', if left out.");
    fields.optional("liquid", tile.liquid, "Lies on the floor.");
    fields.optional("liquid_depth", tile.liquid_depth, "Above `floor`.", metres(0, 50));
    fields.optional("drowns", tile.drowns, "The liquid harms a party whose heads are under it.");
    if (fields.loading() && tile.ceiling_material.empty()) {
        tile.ceiling_material = tile.wall_material;
    }
}

void describe(Fields& fields, Vault& vault) {
    fields.optional("kind", vault.kind, "Crossing arches, one long arch, or timber.");
    fields.required("from", vault.from, "Its north-west cell: column, row.", {0, MAX_LEVEL_CELLS});
    fields.required("size", vault.size, "In cells; whole bays.", {1, MAX_LEVEL_CELLS});
    fields.optional("bay", vault.bay, "In cells.", {1, 64});
    fields.required("spring", vault.spring, "The height at which arches begin.", HEIGHT);
    fields.required("crown", vault.crown, "Where they peak: the cells' ceiling.", HEIGHT);
    fields.optional("pillars", vault.pillars, "A pillar at each inner corner of the bays.");
    fields.required("trim", vault.trim, "Of ribs and pillars.");
}

void describe(Fields& fields, Prop& prop) {
    fields.required("type", prop.type, "What it is.");
    describe_place(fields, prop);
}

void describe(Fields& fields, Fixture& fixture) {
    describe(fields, static_cast<Prop&>(fixture));
    fields.optional("name", fixture.name, "Replaces the type's.");
    fields.optional("by_hand", fixture.by_hand, "False: only effects move it.");
    fields.optional("starts_open", fixture.starts_open, "How the party first finds it.");
    fields.optional("rise", fixture.rise, "How far a lift climbs.", metres(0, 100));
    fields.optional("needs", fixture.needs, "All must hold for it to be used.");
    fields.optional("refusal", fixture.refusal, "Said when they do not, or it is not `by_hand`.");
    fields.optional("effects", fixture.effects,
                    "Happen at each use; a door's, chest's or shop's only the first time.");
    fields.optional("holds", fixture.holds, "Makes it a chest with these in it.", {1, 99999});
    fields.optional("loot", fixture.loot, "Makes it a chest, with this rolled as it is opened.");
    fields.optional("stock", fixture.stock, "Makes it a shop.");
    fields.optional("opens", fixture.opens,
                    "While its `needs` do not hold, the party may wait for this.");
    fields.optional("person", fixture.person,
                    "Makes it someone to talk to, who may keep a shop too.");
    fields.optional("when", fixture.when,
                    "It is there only while all hold. It must block nothing.");
    fields.optional("waystone", fixture.waystone,
                    "Once used, it can be travelled to from any other.");
    fields.optional("descent", fixture.descent, "Makes it the way down into this.");
    if (!fixture.descent.empty() && (fixture.is_chest() || fixture.waystone ||
                                     !fixture.person.empty() || !fixture.stock.empty())) {
        fields.fault(R"(the head of a "descent" is no chest, shop, person or waystone)");
    }
    if (!fixture.person.empty() && (fixture.is_chest() || fixture.waystone)) {
        fields.fault(R"(a "person" is neither a chest nor a "waystone")");
    }
    if (!fixture.stock.empty() && fixture.is_chest()) {
        fields.fault("a shop has a \"stock\", and no \"holds\" or \"loot\"");
    }
}

void describe(Fields& fields, PlacedMonster& monster) {
    fields.required("type", monster.type, "What it is.");
    describe_place(fields, monster);
    fields.optional("on_death", monster.on_death, "Happen as it dies, by whatever cause.");
    fields.optional("group", monster.group, "What `muster` and `dismiss` know it by.");
    fields.optional("absent", monster.absent, "It is there only from a `muster` to a `dismiss`.");
    fields.optional("vigil", monster.vigil, "Whether it keeps watch, sleeps or lies in ambush.");
    fields.optional("patrol", monster.patrol, "Places that it walks to in turn.", COORDINATE);
    fields.optional("band", monster.band, "Monsters with the same one rove and fight together.");
    fields.optional(
        "on_phase", monster.on_phase,
        "A list of effects for each of its type's phases, which happen as that begins.");
    if (monster.vigil != Vigil::Awake && !monster.patrol.empty()) {
        fields.fault(R"(only a monster that is "awake" has a "patrol")");
    }
    if (monster.absent && monster.group.empty()) {
        fields.fault(R"(a monster that is "absent" needs a "group" to be mustered by)");
    }
}

void describe(Fields& fields, PlacedTrap& trap) {
    fields.required("type", trap.type, "What it is.");
    fields.required("at", trap.at, "Its place on the floor.", COORDINATE);
    fields.optional("muzzle", trap.muzzle, "The foot of the wall that it shoots from.", COORDINATE);
    fields.optional("every", trap.every, "It goes off this often, and not when trodden on.",
                    seconds(0.2));
    fields.optional("offset", trap.offset, "How much later than others with the same beat.",
                    seconds());
}

void describe(Fields& fields, Zone& zone) {
    fields.required("from", zone.from, "One corner of a box.", COORDINATE);
    fields.required("to", zone.to, "The opposite corner.", COORDINATE);
}

void describe(Fields& fields, Trigger& trigger) {
    fields.optional("zone", trigger.zone, "Where the party's feet must be; else anywhere.");
    fields.optional("when", trigger.when, "All must hold.");
    fields.required("effects", trigger.effects, "Happen when it fires.");
    fields.optional("repeats", trigger.repeats,
                    "It fires each time that all this comes to be so, not just once.");
}

void describe(Fields& fields, Atmosphere& atmosphere) {
    fields.optional("ambient", atmosphere.ambient, "The light in shadow.", LIGHT);
    fields.optional("fog", atmosphere.fog, "The colour of distance.", LIGHT);
    fields.optional("fog_distance", atmosphere.fog_distance, "Where fog has taken two thirds.",
                    metres(1, 10000));
    fields.optional("sky", atmosphere.sky, "The light and look of open sky.", LIGHT);
    fields.optional("rain", atmosphere.rain, "The part of the time that it rains.", {0, 1});
    fields.optional("mist", atmosphere.mist,
                    "How thick it lies: under the sky at dawn, and elsewhere always.", {0, 1});
    fields.optional("motes", atmosphere.motes, "What drifts in the air.");
    fields.optional("ambience", atmosphere.ambience, "The sound of the place.");
    fields.optional("night_ambience", atmosphere.night_ambience, "The same, from dusk to dawn.");
    fields.optional("music", atmosphere.music, "Plays here.");
    fields.optional("night_music", atmosphere.night_music, "Plays instead from dusk to dawn.");
    fields.optional("battle_music", atmosphere.battle_music, "Plays while the party is hunted.");
    fields.optional("boss_music", atmosphere.boss_music, "Plays while a boss hunts the party.");
}

void describe(Fields& fields, Viewpoint& viewpoint) {
    describe_place(fields, viewpoint);
}

void describe(Fields& fields, Level& level) {
    fields.required("name", level.name, "What players see.");
    fields.optional("offer", level.offer,
                    "With this line about it, the main menu offers it as a trial.");
    fields.optional("cell_size", level.cell_size, "The side of a cell.", metres(1, 4));
    fields.optional("menace", level.menace,
                    "Scales its monsters' health and experience, and all harm to the party.",
                    {10, 1e6, Unit::Percent});
    fields.required("start", level.start, "Where the party arrives.");
    fields.optional("places", level.places,
                    "Other spots, for `travel` effects and quests to name.");
    fields.optional("showcase", level.showcase, "The eye behind the main menu, or an ending.");
    fields.optional("atmosphere", level.atmosphere, "Light, weather and sound.");
    fields.required("legend", level.legend, "What each character of a row stands for.");
    fields.required("layers", level.layers,
                    "Lists of rows, north first, the lowest layer first. Space and `#` are rock.");
    fields.optional("terrain", level.terrain, "Heights at the corners of cells, by row.", HEIGHT);
    fields.optional("vaults", level.vaults, "Architecture over rectangles of cells.");
    fields.optional("lights", level.lights, "Light that comes from no prop.");
    fields.optional("props", level.props, "Scenery.");
    fields.optional("fixtures", level.fixtures, "Props that move or can be used, by name.");
    fields.optional("monsters", level.monsters, "By name.");
    fields.optional("traps", level.traps, "By name.");
    fields.optional("triggers", level.triggers, "By name.");
    fields.optional("routines", level.routines, "What timed events do here, in order.");
}

} // namespace blobber
