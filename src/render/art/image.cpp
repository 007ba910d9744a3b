// PNG by stb, and relief from brightness.
#include "render/art/image.h"

#include "base/files.h"
#include "render/numbers.h"

#include <fmt/format.h>
#include <glm/vec4.hpp>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>

namespace blobber::render {

Result<Image> read_png(const std::filesystem::path& file) {
    const auto fault = [&](std::string_view cause) {
        return failure(fmt::format("Cannot read the picture {}: {}", file.string(), cause));
    };
    const Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return fault(bytes.error());
    }
    Image image;
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes->data()),
                                            static_cast<int>(bytes->size()), &image.size.x,
                                            &image.size.y, nullptr, STBI_rgb_alpha);
    if (pixels == nullptr) {
        return fault("it is damaged, or not a PNG file");
    }
    image.pixels.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
    std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(glm::u8vec4));
    stbi_image_free(pixels);
    return image;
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
    const auto height = [&](glm::ivec2 at) {
        at += size * (glm::ivec2{glm::lessThan(at, glm::ivec2{0})} -
                      glm::ivec2{glm::greaterThanEqual(at, size)});
        return static_cast<float>(texture.pixels[at.y * size.x + at.x].g);
    };
    Image relief{size, {}};
    relief.pixels.reserve(texture.pixels.size());
    for (glm::ivec2 at{}; at.y < size.y; ++at.y) {
        for (at.x = 0; at.x < size.x; ++at.x) {
            const auto fall = [&](glm::ivec2 step) {
                return height(at - step) + height(at - 2 * step) - height(at + step) -
                       height(at + 2 * step);
            };
            const Vec2 lean = Vec2{fall({1, 0}), fall({0, 1})} * STEEPNESS;
            relief.pixels.emplace_back(glm::clamp(lean + 128.0F, 0.0F, 255.0F), 0, 255);
        }
    }
    return relief;
}

} // namespace blobber::render
