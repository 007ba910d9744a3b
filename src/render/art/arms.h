// How a weapon's model names the model of the arm that wields it.
#pragma once

#include "content/ids.h"
#include "render/art/model.h"

#include <algorithm>
#include <optional>

namespace blobber::render {

/// The model with the name of its empty node `wield-*`, if it has one.
[[nodiscard]] inline std::optional<ModelId> arm_named_by(const Model& weapon) {
    const auto found = std::ranges::find_if(weapon.nodes, [](const Node& node) {
        return node.socket && node.name.starts_with("wield-");
    });
    return found == weapon.nodes.end() ? std::nullopt : std::optional{ModelId{found->name}};
}

} // namespace blobber::render
