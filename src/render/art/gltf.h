// Reads a model from binary glTF.
#pragma once

#include "base/result.h"
#include "render/art/model.h"

#include <functional>

namespace blobber::render {

/// The texture under surfaces that have only vertex colours.
inline constexpr std::string_view GRIME = "grime";

/// Gives the layer of the texture of that name.
using LayerOf = std::function<float(std::string_view)>;

/// The error is the bare cause; the caller names the file.
[[nodiscard]] Result<Model> read_model(std::string_view bytes, const LayerOf& layer_of);

} // namespace blobber::render
