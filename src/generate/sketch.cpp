#include "generate/sketch.h"

#include "base/field_manual.h"

namespace blobber::generate {
namespace {

constexpr Limits ELEVATION = metres(-200, 200);
constexpr Limits ON_PLAN = metres(-1000, 4000);
constexpr Limits BREADTH = metres(3, 60);
/// A lower cliff could be jumped.
constexpr Limits CLIFF_HEIGHT = metres(2.5, 40);

void describe_area(Fields& fields, Area& area, bool required = true) {
    constexpr std::string_view HELP = "The corners of a polygon, two ends or one middle: x, z.";
    if (required) {
        fields.required("area", area.points, HELP, ON_PLAN);
    } else {
        fields.optional("area", area.points, HELP, ON_PLAN);
    }
    fields.optional("radius", area.radius, "Grows the area on every side.", metres());
    const bool left_out = !required && area.points.empty();
    if (!left_out && (area.points.empty() || (area.points.size() < 3 && area.radius == 0))) {
        fields.fault(R"(an "area" is three points or more, or fewer with a "radius")");
    }
}

template <class Point>
void describe_path(Fields& fields, std::vector<Point>& path, std::size_t least,
                   std::string_view help) {
    fields.required("path", path, help, ON_PLAN);
    if (path.size() < least) {
        fields.fault(least == 1 ? R"(this "path" needs a point)"
                                : R"(this "path" needs two points or more)");
    }
}

void describe_water(Fields& fields, Water& water) {
    fields.required("liquid", water.liquid, "What fills it, to wading depth.");
    fields.required("material", water.material, "Of its bed.");
}

} // namespace

void describe(Fields& fields, Ground& ground) {
    fields.required("material", ground.material, "Underfoot.");
    fields.required("rock", ground.rock, "Of cliffs, and of slopes over 45 degrees.");
    fields.optional("roughness", ground.roughness, "How far it rolls up and down.", metres(0, 30));
}

void describe(Fields& fields, Rim& rim) {
    fields.required("width", rim.width, "From the level's edge to the cliff at its foot.",
                    metres(6, 300));
    fields.required("height", rim.height, "What it climbs behind that cliff.", metres(0, 200));
}

void describe(Fields& fields, Hill& hill) {
    describe_path(fields, hill.path, 1, "A hill's top, or points along a ridge's crest: x, z.");
    fields.required("width", hill.width, "From foot to foot.", metres(3, 2000));
    fields.required("height", hill.height, "Added to the ground. Below zero, a dale.", ELEVATION);
}

void describe(Fields& fields, Cliff& cliff) {
    describe_area(fields, cliff.area);
    fields.required("height", cliff.height, "Of the sheer face all round it.", CLIFF_HEIGHT);
}

void describe(Fields& fields, Flat& flat) {
    describe_area(fields, flat.area);
    fields.optional("floor", flat.floor, "Its height; the ground's mean, if left out.", ELEVATION);
    fields.optional("material", flat.material, "Paves it.");
}

void describe(Fields& fields, River& river) {
    describe_path(fields, river.path, 2, "Points that it winds through, from its source: x, z.");
    fields.required("width", river.width, "Of the water, on average.", BREADTH);
    describe_water(fields, river);
}

void describe(Fields& fields, Lake& lake) {
    describe_area(fields, lake.area);
    describe_water(fields, lake);
}

void describe(Fields& fields, Road& road) {
    describe_path(fields, road.path, 2, "Points that it curves through: x, z.");
    fields.optional("width", road.width, "4.5, if left out.", BREADTH);
    fields.required("material", road.material, "Underfoot.");
    fields.optional("bridge", road.bridge, "Of its bridges. Without it, the road fords.");
}

void describe(Fields& fields, Scatter& scatter) {
    describe_area(fields, scatter.area, false);
    fields.required("props", scatter.props, "How often each is picked.", {1, 10000});
    fields.required("spacing", scatter.spacing, "The least distance between two.", metres(1, 500));
    if (scatter.props.empty()) {
        fields.fault(R"(a scatter needs something in "props")");
    }
}

void describe(Fields& fields, Stamp& stamp) {
    constexpr int QUARTER = 90;
    fields.required("template", stamp.room, "Its id.");
    fields.required("at", stamp.at, "In the north-west cell of the turned template: x, z.",
                    ON_PLAN);
    fields.optional("floor", stamp.floor,
                    "Where its height 0 goes; the ground's mean, or in rock 0, if left out.",
                    ELEVATION);
    fields.optional("yaw", stamp.yaw, "Quarter turns: at 90, its north side faces west.", ANGLE);
    fields.optional("mirror", stamp.mirror, "Swaps its east and west before the turn.");
    if (stamp.yaw % QUARTER != 0) {
        fields.fault(R"(a stamp's "yaw" is a multiple of 90)");
    }
}

void describe(Fields& fields, Corridor& corridor) {
    describe_path(fields, corridor.path, 2, "Points on its floor: x, y, z. Stairs join heights.");
    fields.optional("width", corridor.width, "Rounded to cells; 1.5, if left out.", metres(1, 30));
    fields.optional("height", corridor.height, "Its headroom; 3, if left out.", metres(1, 30));
    fields.required("material", corridor.material, "Underfoot.");
    fields.required("wall_material", corridor.wall_material, "Of its walls and ceiling.");
}

void describe(Fields& fields, Verbatim& /*object*/) {
    fields.table({}, {});
}

void describe(Fields& fields, Sketch& sketch) {
    fields.required("id", sketch.id, "The level's id.");
    fields.required("size", sketch.size, "West to east, and north to south.", metres(4, 2048));
    fields.optional("seed", sketch.seed, "Decides all that is left to chance.", COUNT);
    fields.optional("ground", sketch.ground, "Land under open sky. Without it, solid rock.");
    fields.optional("rim", sketch.rim, "Mountains along every edge, which nobody can climb.");
    fields.optional("hills", sketch.hills, "Hills, ridges and dales. All can be walked up.");
    fields.optional("cliffs", sketch.cliffs, "Raised land that only a road can climb.");
    fields.optional("flats", sketch.flats, "Level ground for towns and ruins.");
    fields.optional("rivers", sketch.rivers, "A tributary comes after the river that it joins.");
    fields.optional("lakes", sketch.lakes, "Each lies as low as its lowest shore.");
    fields.optional("roads", sketch.roads, "Graded, and walkable from end to end.");
    fields.optional("scatters", sketch.scatters, "Woods, boulders and flowers.");
    fields.optional("templates", sketch.templates, "Files of room templates, from the sketch.");
    fields.optional("stamps", sketch.stamps, "Placed templates. The name prefixes their things.");
    fields.optional("corridors", sketch.corridors, "Passages cut through rock.");
    fields.required("level", sketch.level,
                    "Any fields of a level but `legend`, `layers` and `terrain`.");
    const bool shaped = sketch.rim || !sketch.hills.empty() || !sketch.cliffs.empty() ||
                        !sketch.flats.empty() || !sketch.rivers.empty() || !sketch.lakes.empty() ||
                        !sketch.roads.empty() || !sketch.scatters.empty();
    if (shaped && !sketch.ground) {
        fields.fault(R"(a sketch that shapes land needs a "ground")");
    } else if (sketch.id.empty()) {
        fields.fault(R"(a sketch needs an "id" that is not empty)");
    }
}

std::string sketch_manual() {
    FieldManual manual;
    manual.add<Sketch>("Sketch", "A sketch file is one such object.");
    return "# Sketch fields\n\nThe generator's own field descriptions write this page: see "
           "[generating.md](generating.md). A **bold** field must be given.\n" +
           manual.markdown();
}

} // namespace blobber::generate
