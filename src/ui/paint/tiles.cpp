// Digests by tile, and runs of tiles joined into boxes.
#include "ui/paint/tiles.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace blobber::ui {

Tiles::Tiles(glm::ivec2 pixels)
    : pixels_{pixels}, count_{(pixels + SIDE - 1) / SIDE},
      digests_(static_cast<std::size_t>(count_.x) * count_.y) {}

void Tiles::add(const PixelBox& box, std::uint64_t digest) {
    constexpr std::uint64_t STIRRING = 0x9E3779B97F4A7C15;
    const glm::ivec2 first = glm::max(box.from, 0) / SIDE;
    const glm::ivec2 end = (glm::clamp(box.to, {0, 0}, pixels_) + SIDE - 1) / SIDE;
    for (int row = first.y; row < end.y; ++row) {
        for (int column = first.x; column < end.x; ++column) {
            std::uint64_t& tile = digests_[row * count_.x + column];
            tile = (std::rotl(tile * STIRRING, 29) ^ digest) | 1;
        }
    }
}

std::vector<PixelBox> Tiles::changed_since(const Tiles& before) const {
    if (before.pixels_ != pixels_) {
        return {{{}, pixels_}};
    }
    std::vector<PixelBox> boxes;
    for (int row = 0; row < count_.y; ++row) {
        const auto differs = [&](int column) {
            const int index = row * count_.x + column;
            return column < count_.x && digests_[index] != before.digests_[index];
        };
        for (int column = 0; column < count_.x; ++column) {
            const int first = column;
            while (differs(column)) {
                ++column;
            }
            if (column == first) {
                continue;
            }
            const PixelBox run{glm::ivec2{first, row} * SIDE,
                               glm::min(glm::ivec2{column, row + 1} * SIDE, pixels_)};
            const auto above = std::ranges::find_if(boxes, [&](const PixelBox& box) {
                return box.to.y == run.from.y && box.from.x == run.from.x && box.to.x == run.to.x;
            });
            (above == boxes.end() ? boxes.emplace_back(run) : *above).to = run.to;
        }
    }
    return boxes;
}

std::vector<PixelBox> Tiles::drawn_on() const {
    return changed_since(Tiles{pixels_});
}

} // namespace blobber::ui
