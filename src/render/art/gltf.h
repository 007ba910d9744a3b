// Reads a model from binary glTF.
#pragma once

#include "base/result.h"
#include "render/art/image.h"
#include "render/art/model.h"

#include <functional>

namespace blobber::render {

/// The texture under surfaces that have only vertex colours.
inline constexpr std::string_view GRIME = "grime";

/// Gives each texture that a model uses its layer.
struct Palette {
    /// Nothing if there is no texture of that name.
    std::function<std::optional<float>(const std::string&)> named;
    /// For a picture inside the model, of any size.
    std::function<float(const Image&)> embedded;
};

/// The error is the bare cause; the caller names the file.
[[nodiscard]] Result<Model> read_model(std::string_view bytes, const Palette& palette);

} // namespace blobber::render
