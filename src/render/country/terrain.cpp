// The heights of posts: low steps melt into slopes and banks, and high ones become cliffs.
#include "render/country/terrain.h"

#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

/// A step lower than the first melts into a slope, and so does one at a shore under the second.
constexpr float MELTS = STEP_HEIGHT + 0.02F;
constexpr float MELTS_AT_SHORE = 1.05F;
/// A shore stands so far over its water, which leaves a strip of the bed dry.
constexpr float LEAST_BANK = 0.02F;
constexpr float MOST_BANK = 0.26F;
/// Rough ground that is steeper than this is broken into crags.
constexpr float CRAGGY_SLOPE = 0.75F;
constexpr float CRAG_DEPTH = 8.0F;
/// In metres. The rules let any slope be walked, so a crag stays well under the eye.
constexpr float HIGHEST_CRAG = 0.6F;
/// How far a cliff's foot keeps behind the rules' wall, so that the eye never gets inside it.
constexpr float CLIFF_SETBACK = 0.45F;

using Quarters = std::array<const Wild*, 4>;

bool melt_together(const Quarters& cells, const Post& post, std::size_t one, std::size_t other) {
    const bool shore = cells[one]->wet() || cells[other]->wet();
    return std::abs(post.heights[one] - post.heights[other]) < (shore ? MELTS_AT_SHORE : MELTS);
}

/// Gives one height to the cells that melt together, directly or through another.
void melt(const Quarters& cells, Post& post, float bank) {
    std::array<std::size_t, 4> group{0, 1, 2, 3};
    for (std::size_t one = 0; one < 4; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (melt_together(cells, post, one, other)) {
                std::ranges::replace(group, std::size_t{group[one]}, std::size_t{group[other]});
            }
        }
    }
    const std::array<float, 4> before = post.heights;
    for (std::size_t one = 0; one < 4; ++one) {
        Vec2 sum{};
        float water = -SKY;
        bool dry = false;
        for (std::size_t other = 0; other < 4; ++other) {
            if (group[other] == group[one]) {
                sum += Vec2{before[other], 1.0F};
                dry = dry || !cells[other]->wet();
                if (cells[other]->wet()) {
                    water = std::max(water, before[other] + cells[other]->tile->liquid_depth);
                }
            }
        }
        post.heights[one] = dry && water > -SKY ? water + bank : sum.x / sum.y;
    }
}

float steepness(const Span& span, float cell_size) {
    return glm::length(Vec2{span.floor[1] - span.floor[0], span.floor[2] - span.floor[0]}) /
           cell_size;
}

/// How far the rock of a cliff stands out at one of its rows.
float relief_at(const Post& post, Vec3 point) {
    const float tall = post.top - post.foot;
    const float buttress = noise(point * Vec3{0.12F, 0.05F, 0.12F} + 3.1F) - 0.5F;
    const float crag = noise(point * Vec3{0.43F, 0.24F, 0.43F}) - 0.5F;
    const float bed = noise(point * Vec3{0.06F, 0.9F, 0.06F} + 8.2F) - 0.5F;
    const float lean = 0.5F - saturate((point.y - post.foot) / tall);
    // It may bulge only overhead, and be hollow only well under the ground on top.
    const float overhead = saturate((point.y - post.foot - 2.8F) / 2);
    const float beneath = saturate((post.top - point.y) / 3);
    const float carved = glm::clamp(3.6F * buttress + 3.6F * crag + 1.2F * bed + lean,
                                    glm::mix(-0.5F, -1.2F, beneath), 1.5F * overhead);
    const float intrusion =
        std::max(glm::dot(post.shift, post.outward) - 0.3F, 0.0F) * (1.0F - overhead);
    return carved * post.bulk - (CLIFF_SETBACK + intrusion) * saturate(tall / 1.6F);
}

} // namespace

std::array<Cell, 2> ends_of(Cell cell, Cell out) {
    const Cell right{right_of(Vec2{out})};
    return {cell + (out - right + 1) / 2, cell + (out + right + 1) / 2};
}

Spot across_cell(const std::array<Spot, 4>& corners, Vec2 part) {
    const auto blend = [&](Vec3 Spot::*field) {
        return across_cell(
            std::array{corners[0].*field, corners[1].*field, corners[2].*field, corners[3].*field},
            part);
    };
    return {blend(&Spot::position), direction_of(blend(&Spot::normal))};
}

Terrain::Terrain(const Level& level, const Content& content)
    : layout_{level.layout}, wilds_(layout_.cells.size()) {
    std::map<char, Wild> kinds;
    for (const auto& [key, tile] : level.legend) {
        if (!tile.floor_material.empty() && !tile.stairs &&
            content.materials.at(tile.floor_material).natural) {
            kinds[key.front()] = {nullptr, &tile, &content.materials.at(tile.floor_material)};
        }
    }
    for (const Span& span : layout_.spans) {
        const auto kind = kinds.find(span.tile);
        if (kind != kinds.end() && span.under_sky() && layout_.spans_in(span.cell).size() == 1) {
            wilds_[span.cell.y * layout_.size.x + span.cell.x] = {&span, kind->second.tile,
                                                                  kind->second.floor};
        }
    }
    for (Cell place{}; place.y <= layout_.size.y; ++place.y) {
        for (place.x = 0; place.x <= layout_.size.x; ++place.x) {
            posts_.push_back(raise_post(place, content));
        }
    }
    smooth_outlines();
    face_cliffs();
    carve_cliffs(level, content);
}

Post Terrain::raise_post(Cell place, const Content& content) const {
    const Vec2 point = layout_.corner(place);
    Post post;
    Quarters cells{};
    float cragginess = 1.0F;
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        // The level's edge is as though its last cells went on.
        const Wild* cell =
            wild(glm::clamp(place + CELL_CORNERS[quarter] - 1, Cell{}, layout_.size - 1));
        cells[quarter] = cell;
        if (cell == nullptr) {
            post.pinned = true;
            continue;
        }
        post.heights[quarter] = layout_.floor_at(*cell->span, point);
        post.wet += cell->wet() ? 0.25F : 0.0F;
        post.growth += cell->wet() ? 0.0F : cell->floor->growth / 4;
        const float slope = steepness(*cell->span, layout_.cell_size);
        cragginess = std::min(cragginess, cell->floor->roughness *
                                              glm::smoothstep(0.0F, 0.4F, slope - CRAGGY_SLOPE));
    }
    for (std::size_t quarter = 0; quarter < 4 && !post.pinned; ++quarter) {
        const MaterialId& wall = cells[quarter]->tile->wall_material;
        post.pinned = post.heights[quarter] > std::ranges::min(post.heights) + 0.01F &&
                      (wall.empty() || !content.materials.at(wall).natural) &&
                      !cells[quarter]->spills();
    }
    if (!post.pinned) {
        const Vec3 at = at_height(point, 0.0F);
        melt(cells, post,
             post.wet > 0.0F ? glm::mix(LEAST_BANK, MOST_BANK, noise(at * 0.21F)) : 0.0F);
        for (float& height : post.heights) {
            const float crag = cragginess > 0.0F ? cragginess * (noise(at * 0.31F) - 0.5F) : 0.0F;
            height += std::clamp(CRAG_DEPTH * crag, -HIGHEST_CRAG, HIGHEST_CRAG);
        }
    }
    post.foot = std::ranges::min(post.heights);
    post.top = std::ranges::max(post.heights);
    return post;
}

Vec3 Terrain::on_post(Cell place, float height) const {
    const Post& own = post(place);
    const Vec2 point = layout_.corner(place);
    if (own.pinned || own.outward == Vec2{}) {
        return at_height(point + own.shift, height);
    }
    const float below = std::floor(height / CLIFF_ROW) * CLIFF_ROW;
    const float relief =
        glm::mix(relief_at(own, at_height(point, below)),
                 relief_at(own, at_height(point, below + CLIFF_ROW)), (height - below) / CLIFF_ROW);
    return at_height(point + own.shift + own.outward * relief, height);
}

Vec3 Terrain::normal(Cell cell, Cell place) const {
    Vec3 sum{};
    for (const Cell quarter : CELL_CORNERS) {
        const Cell other = place + quarter - 1;
        if (wild(other) != nullptr &&
            std::abs(height(other, place) - height(cell, place)) < 0.01F) {
            const auto at = [&](std::size_t corner) {
                return height(other, other + CELL_CORNERS[corner]);
            };
            sum += Vec3{at(0) + at(2) - at(1) - at(3), 2 * layout_.cell_size,
                        at(0) + at(1) - at(2) - at(3)};
        }
    }
    return direction_of(sum);
}

std::array<Spot, 4> Terrain::corners(Cell cell) const {
    std::array<Spot, 4> spots;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Cell place = cell + CELL_CORNERS[corner];
        spots[corner] = {on_post(place, height(cell, place)), normal(cell, place)};
    }
    return spots;
}

bool Terrain::carves(Cell cell, Cell out) const {
    const auto [left, right] = ends_of(cell, out);
    return wild(cell) != nullptr && wild(cell + out) != nullptr &&
           !(post(left).pinned && post(right).pinned);
}

} // namespace blobber::render
