// The commands for those who make levels.
#pragma once

#include "app/launch.h"
#include "generate/draft.h"
#include "generate/dungeon/dungeon.h"

namespace blobber {

struct GenerateOptions {
    std::string sketch;
    std::string out;
};
Exit generate_from_sketch(const Content& content, const GenerateOptions& options,
                          const Console& console);

struct SeededOptions {
    /// One of these two is given.
    std::optional<std::string> dungeon_out;
    std::optional<std::string> land_out;
    /// Without one, the file's own name.
    std::optional<std::string> id;
    std::string name;
    /// Without their seeds and names.
    generate::DungeonBrief dungeon;
    generate::LandBrief land;
    bool as_sketch = false;
    bool force = false;
};
Exit generate_from_seed(const Content& content, const Launch& launch, const SeededOptions& options,
                        const Console& console);

struct ProveOptions {
    int levels = 1000;
    int plays = 50;
};
Exit prove_generator(const Content& content, const Launch& launch, const ProveOptions& options,
                     const Console& console);

struct PlanOptions {
    std::string level;
    std::string out;
    /// The x and z of two opposite corners; empty for the whole level.
    std::vector<float> area;
};
Exit draw_plan(const Content& content, const PlanOptions& options, const Console& console);

} // namespace blobber
