// Every model and texture that the content names, read and checked, in ordinary memory.
#pragma once

#include "content/content.h"
#include "render/art/image.h"
#include "render/art/model.h"

namespace blobber::render {

/// Textures are the layers of one array, so all have this width and height.
inline constexpr int TEXTURE_SIZE = 512;

struct Art {
    std::map<ModelId, Model> models;
    Model rock;
    /// Which of `textures` has each name.
    std::map<std::string, float, std::less<>> layers;
    std::vector<Image> textures;
};

/// The error names the first file that is missing or bad.
[[nodiscard]] Result<Art> load_art(const Content& content, const std::filesystem::path& assets);

} // namespace blobber::render
