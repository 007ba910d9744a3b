// Finds the parts of the screen in which one frame's interface differs from the last.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

namespace blobber::ui {

/// In pixels from the top left. It ends just before `to`.
struct PixelBox {
    glm::ivec2 from{};
    glm::ivec2 to{};

    [[nodiscard]] bool overlaps(const PixelBox& other) const {
        return from.x < other.to.x && other.from.x < to.x && from.y < other.to.y &&
               other.from.y < to.y;
    }
    bool operator==(const PixelBox&) const = default;
};

/// A digest, for each square of the screen, of all that is drawn in it and in what order.
class Tiles {
public:
    static constexpr int SIDE = 16;

    explicit Tiles(glm::ivec2 pixels = {});

    void add(const PixelBox& box, std::uint64_t digest);

    // The boxes of these two never overlap.

    /// All of the screen, if `before` is of another size.
    [[nodiscard]] std::vector<PixelBox> changed_since(const Tiles& before) const;
    [[nodiscard]] std::vector<PixelBox> drawn_on() const;

private:
    glm::ivec2 pixels_;
    glm::ivec2 count_;
    /// Row by row. Zero where nothing is drawn.
    std::vector<std::uint64_t> digests_;
};

} // namespace blobber::ui
