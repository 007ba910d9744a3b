// The ground of a plan, pixel by pixel.
#include "app/plan/plan.h"
#include "generate/grid.h"

#include <glm/exponential.hpp>

#include <algorithm>

namespace blobber::plan {
namespace {

constexpr Ink ROCK{0.16F, 0.15F, 0.16F, 1};
constexpr Ink WATER{0.25F, 0.52F, 0.8F, 1};
constexpr Ink UPPER_EDGE{1, 1, 1, 0.9F};
constexpr float DAYLIGHT = 1.9F;
constexpr float GAMMA = 2.2F;
constexpr Vec3 TOWARD_LIGHT{-0.5F, 0.707F, -0.5F};
/// How much brighter the highest floor is than the lowest.
constexpr float HEIGHT_TINT = 0.3F;
/// How much of its bed a metre of liquid hides, so that a ford shows.
constexpr float LIQUID_MURK = 2.4F;
constexpr float MOST_CONTOURS = 40;
/// In pixels.
constexpr float HATCH_PERIOD = 9;
constexpr float LEDGE_SHADOW = 7;
constexpr float EDGE_WIDTH = 1.5F;
constexpr float TREADS_TO_A_CELL = 3;

/// How much of a pixel is covered by lines at each whole `value`, which changes by `rate` a pixel.
float ruling(float value, float rate) {
    return rate > 0 ? std::max(0.0F, 1 - std::abs(value - std::round(value)) / rate) : 0;
}

class GroundPainter {
public:
    GroundPainter(Sheet& sheet, const Subject& subject)
        : sheet_{sheet}, subject_{subject}, layout_{subject.level.layout} {
        for (const Span& span : layout_.spans) {
            if (sheet.area().contains(layout_.middle(span.cell))) {
                lowest_ = std::min(lowest_, span.floor[0]);
                highest_ = std::max(highest_, span.floor[0]);
            }
        }
        if (!subject.level.terrain.empty()) {
            contour_step_ = round_step((highest_ - lowest_) / MOST_CONTOURS);
        }
    }

    int paint() {
        sheet_.each_pixel(sheet_.map(), [&](Vec2 pixel) {
            const Cell cell = layout_.cell_at(sheet_.point_of(pixel));
            const std::span<const Span> spans = layout_.spans_in(cell);
            sheet_.blend(pixel, ROCK);
            if (!spans.empty()) {
                paint_floor(pixel, spans.front());
                paint_edges(pixel, spans.front());
            }
            if (spans.size() > 1) {
                paint_upper(pixel, spans);
            }
        });
        return contour_step_;
    }

private:
    [[nodiscard]] const Tile& tile_of(const Span& span) const {
        return subject_.level.tile_of(span);
    }

    [[nodiscard]] Ink ink_for(const MaterialId& id) const {
        const Material& material = subject_.content.materials.at(id);
        const auto layer = static_cast<std::size_t>(subject_.art.layer(material.texture.text));
        return ink_of(subject_.textures[layer] * material.tint);
    }

    /// The top of a wall: it belongs to an upper layer, and beside it is a room under that layer.
    [[nodiscard]] bool is_wall_top(const Span& span) const {
        bool found = false;
        generate::for_cells(span.cell - 1, span.cell + 1, [&](Cell cell) {
            const std::span<const Span> others = layout_.spans_in(cell);
            found = found || (others.size() > 1 && others.front().ceiling < span.floor[0] &&
                              !tile_of(others.front()).on_terrain);
        });
        const std::vector<std::string>& lowest = subject_.level.layers.front();
        const bool is_lowest = span.cell.y < std::ssize(lowest) &&
                               span.cell.x < std::ssize(lowest[span.cell.y]) &&
                               lowest[span.cell.y][span.cell.x] == span.tile;
        return found && !is_lowest;
    }

    void paint_floor(Vec2 pixel, const Span& span) {
        const Tile& tile = tile_of(span);
        const Vec2 point = sheet_.point_of(pixel);
        const float height = layout_.floor_at(span, point);
        const auto& [north_west, north_east, south_west, south_east] = span.floor;
        const Vec2 slope = Vec2{north_east + south_east - north_west - south_west,
                                south_west + south_east - north_west - north_east} /
                           (2 * layout_.cell_size);
        const float level = (height - lowest_) / std::max(highest_ - lowest_, 1.0F) - 0.5F;
        const float light =
            shade_of(direction_of(at_height(-slope, 1))) * (1 + HEIGHT_TINT * level);
        sheet_.blend(pixel, {Vec3{ink_for(tile.floor_material)} * light, 1});
        if (!tile.liquid.empty()) {
            // Plain water is a map's blue, whatever its texture.
            const Colour tint = subject_.content.materials.at(tile.liquid).tint;
            const bool plain = tint == Colour{1};
            const float opacity = std::clamp(tile.liquid_depth * LIQUID_MURK, 0.35F, 0.8F);
            sheet_.blend(pixel, faded(plain ? WATER : ink_for(tile.liquid), opacity));
        } else if (tile.stairs || (tile.rise != 0 && tile.on_terrain)) {
            const int axis = tile.toward == Compass::East || tile.toward == Compass::West ? 0 : 1;
            const float rate = (tile.stairs ? TREADS_TO_A_CELL : 1) / layout_.cell_size;
            sheet_.blend(pixel,
                         faded(BLACK, 0.5F * ruling(point[axis] * rate, rate / sheet_.scale())));
        } else if (tile.on_terrain) {
            const auto step = static_cast<float>(contour_step_);
            const float rate = glm::length(slope) / step / sheet_.scale();
            sheet_.blend(pixel, faded(BLACK, 0.25F * ruling(height / step, rate)));
        }
        if (is_wall_top(span)) {
            sheet_.blend(pixel, faded(ROCK, 0.55F));
        }
    }

    /// In pixels, to the side of the cell that faces that way.
    [[nodiscard]] float distance_to_side(Vec2 pixel, Cell cell, Cell side) const {
        const Vec2 offset = sheet_.point_of(pixel) - layout_.middle(cell);
        return (layout_.cell_size / 2 - glm::dot(offset, Vec2{side})) * sheet_.scale();
    }

    /// A ledge is a line, with a shadow at its foot.
    void paint_edges(Vec2 pixel, const Span& span) {
        const Vec2 point = sheet_.point_of(pixel);
        for (const Cell side : CELL_SIDES) {
            const float distance = distance_to_side(pixel, span.cell, side);
            const std::span<const Span> others = layout_.spans_in(span.cell + side);
            if (distance > LEDGE_SHADOW || others.empty()) {
                continue;
            }
            const Vec2 border = point + Vec2{side} * distance / sheet_.scale();
            const float climb =
                layout_.floor_at(others.front(), border) - layout_.floor_at(span, border);
            if (climb > STEP_HEIGHT) {
                const float shadow = 0.5F * (1 - distance / LEDGE_SHADOW);
                sheet_.blend(pixel, faded(BLACK, distance < EDGE_WIDTH ? 1 : shadow));
            }
        }
    }

    /// Hatched in its own colour, so that what is under it still shows.
    void paint_upper(Vec2 pixel, std::span<const Span> spans) {
        const Span& top = spans.back();
        const bool stripe = glm::fract((pixel.x + pixel.y) / HATCH_PERIOD) < 0.4F;
        const Ink ink = ink_for(tile_of(top).floor_material);
        const float wash = tile_of(spans.front()).liquid.empty() ? 0 : 0.6F;
        sheet_.blend(pixel, stripe ? faded(glm::mix(ink, PAPER, 0.35F), 0.75F) : faded(ink, wash));
        for (const Cell side : CELL_SIDES) {
            const std::span<const Span> others = layout_.spans_in(top.cell + side);
            if (distance_to_side(pixel, top.cell, side) < EDGE_WIDTH && !others.empty() &&
                std::ranges::max(others.back().floor) < std::ranges::min(top.floor) - STEP_HEIGHT) {
                sheet_.blend(pixel, UPPER_EDGE);
            }
        }
    }

    Sheet& sheet_;
    const Subject& subject_;
    const Layout& layout_;
    float lowest_ = SKY;
    float highest_ = -SKY;
    int contour_step_ = 0;
};

} // namespace

Ink ink_of(Colour colour) {
    return {glm::pow(glm::min(colour * DAYLIGHT, 1.0F), Colour{1 / GAMMA}), 1};
}

float shade_of(Vec3 normal) {
    return 0.4F + 0.85F * std::max(0.0F, glm::dot(normal, TOWARD_LIGHT));
}

int draw_ground(Sheet& sheet, const Subject& subject) {
    return GroundPainter{sheet, subject}.paint();
}

} // namespace blobber::plan
