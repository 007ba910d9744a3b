// Pictures in memory, to and from PNG files.
#pragma once

#include "base/geometry.h"
#include "base/result.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <filesystem>
#include <vector>

namespace blobber::render {

struct Image {
    glm::ivec2 size{};
    /// sRGB and alpha, from the top row down.
    std::vector<glm::u8vec4> pixels;
};

/// The errors of both name the file.
[[nodiscard]] Result<Image> read_png(const std::filesystem::path& file);
[[nodiscard]] Result<> write_png(const std::filesystem::path& file, const Image& image);

/// From PNG or JPEG. The error reads on from the picture's name.
[[nodiscard]] Result<Image> decode_picture(std::string_view bytes);

[[nodiscard]] Image resized(const Image& image, glm::ivec2 size);

/// Half as wide and half as high, each pixel the mean of four.
[[nodiscard]] Image halved(const Image& image);

/// How a tiling texture's surface leans along u (red) and v (green), with 128 for not at all.
/// Dark is taken to be deep, which holds for mortar, cracks and the gaps between planks.
[[nodiscard]] Image relief_of(const Image& texture);

} // namespace blobber::render
