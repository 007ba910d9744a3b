// The commands for those who make levels.
#pragma once

#include "app/launch.h"

namespace blobber {

struct GenerateOptions {
    std::string sketch;
    std::string out;
};
Exit generate_from_sketch(const Content& content, const GenerateOptions& options,
                          const Console& console);

struct PlanOptions {
    std::string level;
    std::string out;
    /// The x and z of two opposite corners; empty for the whole level.
    std::vector<float> area;
};
Exit draw_plan(const Content& content, const PlanOptions& options, const Console& console);

} // namespace blobber
