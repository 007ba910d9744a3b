// PNG by stb, and relief from brightness.
#include "render/art/image.h"

#include "base/files.h"
#include "render/numbers.h"

#include <fmt/format.h>
#include <glm/vec4.hpp>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace blobber::render {

Result<Image> decode_picture(std::string_view bytes) {
    constexpr int WIDEST = 8192;
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Image image;
    glm::ivec2& size = image.size;
    if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) != 0 &&
        std::max(size.x, size.y) > WIDEST) {
        return failure(fmt::format("is {} x {}, and {} is the most", size.x, size.y, WIDEST));
    }
    stbi_uc* pixels =
        stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, STBI_rgb_alpha);
    if (pixels == nullptr) {
        return failure("is damaged, or neither PNG nor JPEG");
    }
    image.pixels.resize(static_cast<std::size_t>(size.x) * size.y);
    std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(glm::u8vec4));
    stbi_image_free(pixels);
    return image;
}

Result<Image> read_png(const std::filesystem::path& file) {
    return read_file(file)
        .and_then([](const std::string& bytes) {
            return decode_picture(bytes).map_error([](const auto& cause) { return "it " + cause; });
        })
        .map_error([&](const std::string& cause) {
            return fmt::format("Cannot read the picture {}: {}", file.string(), cause);
        });
}

Image resized(const Image& image, glm::ivec2 size) {
    Image made{size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y)};
    stbir_resize_uint8(reinterpret_cast<const unsigned char*>(image.pixels.data()), image.size.x,
                       image.size.y, 0, reinterpret_cast<unsigned char*>(made.pixels.data()),
                       size.x, size.y, 0, STBI_rgb_alpha);
    return made;
}

Result<> write_png(const std::filesystem::path& file, const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, STBI_rgb_alpha,
                               image.pixels.data(), 0) == 0) {
        return failure(fmt::format("Cannot encode the picture {}", file.string()));
    }
    return write_file_safely(file, bytes);
}

Image halved(const Image& image) {
    Image half{image.size / 2, {}};
    half.pixels.reserve(image.pixels.size() / 4);
    for (glm::ivec2 at{}; at.y < half.size.y; ++at.y) {
        for (at.x = 0; at.x < half.size.x; ++at.x) {
            glm::ivec4 sum{2};
            for (const int offset : {0, 1, image.size.x, image.size.x + 1}) {
                sum += glm::ivec4{image.pixels[2 * (at.y * image.size.x + at.x) + offset]};
            }
            half.pixels.emplace_back(sum / 4);
        }
    }
    return half;
}

Image relief_of(const Image& texture) {
    constexpr float STEEPNESS = 0.55F;
    const glm::ivec2 size = texture.size;
    const auto row = [&](int y) { return &texture.pixels[(y + size.y) % size.y * size.x]; };
    const auto lean = [](int fall) {
        return std::clamp(static_cast<int>(static_cast<float>(fall) * STEEPNESS + 128.0F), 0, 255);
    };
    Image relief{size, {}};
    relief.pixels.reserve(texture.pixels.size());
    for (int y = 0; y < size.y; ++y) {
        const std::array rows{row(y - 2), row(y - 1), row(y), row(y + 1), row(y + 2)};
        const auto along = [&](int x) {
            return rows[2][x + (x < 0 ? size.x : 0) - (x >= size.x ? size.x : 0)].g;
        };
        for (int x = 0; x < size.x; ++x) {
            relief.pixels.emplace_back(
                lean(along(x - 2) + along(x - 1) - along(x + 1) - along(x + 2)),
                lean(rows[0][x].g + rows[1][x].g - rows[3][x].g - rows[4][x].g), 0, 255);
        }
    }
    return relief;
}

} // namespace blobber::render
