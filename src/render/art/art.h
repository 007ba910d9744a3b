// Every model and texture that the content names, read and checked, in ordinary memory.
#pragma once

#include "base/value.h"
#include "content/content.h"
#include "render/art/image.h"
#include "render/art/model.h"

#include <set>

namespace blobber::render {

/// Textures are the layers of one array, so all have this width and height.
inline constexpr int TEXTURE_SIZE = 512;

struct Art {
    std::map<ModelId, Model> models;
    Model rock;
    /// Which of `textures` has each name. Those that came inside models have none.
    std::map<std::string, float, std::less<>> layers;
    std::vector<Image> textures;
};

[[nodiscard]] std::set<ModelId> models_named(const Content& content);

/// The error names the first file that is missing or bad.
[[nodiscard]] Result<Art> load_art(const Content& content, const std::filesystem::path& assets);

/// Every model of a mod's that cannot be read, and every clip that a monster names in vain.
[[nodiscard]] Faults model_faults(const Content& content, const std::filesystem::path& assets);

} // namespace blobber::render
