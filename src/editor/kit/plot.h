// Curves over whole steps, with their axes.
#pragma once

#include "editor/kit/kit.h"

namespace blobber::editor {

struct Series {
    std::string name;
    /// The step of the first value.
    int first{};
    std::vector<double> values;
    /// It is drawn in front with its figures, and the axes are fitted to it.
    bool chosen = false;
};

/// Fills the width of the present panel. `steps` names the lower axis.
void show_plot(Kit& kit, const Tag& tag, float height, std::span<const Series> all,
               std::string_view steps);

} // namespace blobber::editor
