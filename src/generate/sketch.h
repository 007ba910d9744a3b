// A sketch: the short description from which a level is generated.
#pragma once

#include "content/level.h"
#include "generate/shapes.h"

namespace blobber::generate {

struct Ground {
    MaterialId material;
    /// Of cliffs, and of slopes too steep for anything to grow.
    MaterialId rock;
    float roughness = 2.0F;
};

struct Rim {
    float width{};
    float height{};
};

struct Hill {
    Path path;
    float width{};
    float height{};
};

struct Cliff {
    Area area;
    float height{};
};

struct Flat {
    Area area;
    std::optional<float> floor;
    MaterialId material;
};

struct Water {
    MaterialId liquid;
    /// Of its bed and its shores.
    MaterialId material;
};

struct River : Water {
    Path path;
    float width{};
};

struct Lake : Water {
    Area area;
};

struct Road {
    Path path;
    float width = 4.5F;
    MaterialId material;
    /// Empty for fords.
    MaterialId bridge;
};

struct Scatter {
    /// With no points, the whole level.
    Area area;
    std::map<PropTypeId, int> props;
    float spacing{};
};

struct Stamp {
    std::string room;
    Vec2 at{};
    std::optional<float> floor;
    int yaw{};
    bool mirror = false;
};

struct Corridor {
    std::vector<Vec3> path;
    float width = 1.5F;
    float height = 3.0F;
    MaterialId material;
    MaterialId wall_material;
};

/// Stands for an object whose keys are judged elsewhere.
struct Verbatim {};

struct Sketch {
    std::string id;
    Vec2 size{};
    int seed = 1;
    /// Without it the level is solid rock.
    std::optional<Ground> ground;
    std::optional<Rim> rim;
    std::vector<Hill> hills;
    std::vector<Cliff> cliffs;
    std::vector<Flat> flats;
    std::vector<River> rivers;
    std::vector<Lake> lakes;
    std::vector<Road> roads;
    std::vector<Scatter> scatters;
    std::vector<std::string> templates;
    std::map<std::string, Stamp> stamps;
    std::vector<Corridor> corridors;
    Verbatim level;
};

void describe(Fields& fields, Sketch& sketch);

/// Every field of a sketch, as Markdown.
[[nodiscard]] std::string sketch_manual();

} // namespace blobber::generate
