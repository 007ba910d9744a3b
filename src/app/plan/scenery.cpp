// Props and fixtures as their models look from above.
#include "app/plan/plan.h"
#include "content/layout_builder.h"
#include "generate/grid.h"

#include <algorithm>

namespace blobber::plan {
namespace {

/// What blocks is outlined, once a metre is this many pixels.
constexpr float LEAST_SCALE_FOR_OUTLINES = 8;
/// A crown or a beam hides less of what is under it than a thing on the floor.
constexpr float OVERHEAD = 2.5F;
constexpr float OVERHEAD_OPACITY = 0.8F;
/// How far under the floor a thing, such as an open grave, is still drawn.
constexpr float SUNKEN = 0.3F;

/// The highest surface so far at a pixel.
struct Topmost {
    float height = -SKY;
    Ink ink{};
};

/// Twice the signed area of a triangle.
float turning(Vec2 first, Vec2 second, Vec2 third) {
    return glm::dot(right_of(second - first), third - first);
}

void project_prop(const Sheet& sheet, const Subject& subject, const Prop& prop,
                  generate::Grid<Topmost>& topmost) {
    const render::Mesh& mesh = subject.art.model(subject.content.props.at(prop.type).model).mesh;
    const glm::mat4 placement = render::placement(prop.at, prop.yaw);
    for (std::size_t index = 0; index + 2 < mesh.fine.size(); index += 3) {
        const auto corner = [&](std::size_t which) {
            return render::carry(placement, mesh.vertices[mesh.fine[index + which]].position);
        };
        const std::array corners{corner(0), corner(1), corner(2)};
        const Vec2 first = sheet.pixel_of(flat(corners[0]));
        const Vec2 second = sheet.pixel_of(flat(corners[1]));
        const Vec2 third = sheet.pixel_of(flat(corners[2]));
        const float whole = turning(first, second, third);
        const Box box{glm::min(first, glm::min(second, third)),
                      glm::max(first, glm::max(second, third))};
        sheet.each_pixel(box, [&](Vec2 pixel) {
            const Vec3 shares = Vec3{turning(pixel, second, third), turning(first, pixel, third),
                                     turning(first, second, pixel)} /
                                whole;
            const float height = glm::dot(shares, Vec3{corners[0].y, corners[1].y, corners[2].y});
            Topmost& top = topmost[Cell{pixel}];
            if (shares.x >= 0 && shares.y >= 0 && shares.z >= 0 && height > top.height) {
                const render::Vertex& vertex = mesh.vertices[mesh.fine[index]];
                const Ink ink = ink_of(vertex.colour *
                                       subject.textures[static_cast<std::size_t>(vertex.layer)]);
                top = {height,
                       {Vec3{ink} * shade_of(placement * glm::vec4{vertex.normal, 0}),
                        height - prop.at.y > OVERHEAD ? OVERHEAD_OPACITY : 1}};
            }
        });
    }
}

/// Negative inside, where a box's own `distance` is zero.
float depth_in(const Solid& solid, Vec2 point) {
    const Vec2 offset = point - solid.centre;
    const Vec2 beyond =
        glm::abs(Vec2{glm::dot(offset, solid.across), glm::dot(offset, right_of(solid.across))}) -
        solid.half;
    return solid.distance(point) + std::min(0.0F, std::max(beyond.x, beyond.y));
}

void outline_solid(Sheet& sheet, const Solid& solid) {
    const float reach = glm::length(solid.half) + solid.radius;
    sheet.fill({sheet.pixel_of(solid.centre - reach), sheet.pixel_of(solid.centre + reach)},
               faded(BLACK, 0.7F), [&](Vec2 pixel) {
                   return std::abs(depth_in(solid, sheet.point_of(pixel))) * sheet.scale() - 0.5F;
               });
}

} // namespace

void draw_scenery(Sheet& sheet, const Subject& subject) {
    const Level& level = subject.level;
    generate::Grid<Topmost> topmost{sheet.image().size};
    // What is under the lowest floor, or off in the rock, is backdrop.
    sheet.each_pixel(sheet.map(), [&](Vec2 pixel) {
        const Vec2 point = sheet.point_of(pixel);
        const std::span<const Span> spans = level.layout.spans_in(level.layout.cell_at(point));
        topmost[Cell{pixel}].height =
            spans.empty() ? SKY : level.layout.floor_at(spans.front(), point) - SUNKEN;
    });
    for (const Prop& prop : level.props) {
        project_prop(sheet, subject, prop, topmost);
    }
    for (const auto& entry : level.fixtures) {
        project_prop(sheet, subject, entry.second, topmost);
    }
    sheet.each_pixel(sheet.map(), [&](Vec2 pixel) {
        // A shadow to the south-east lifts a thing off ground of its own colour.
        sheet.blend(pixel, faded(BLACK, 0.45F * topmost[Cell{pixel} - 1].ink.a));
        sheet.blend(pixel, topmost[Cell{pixel}].ink);
    });
    for (const Pillar& pillar : level.layout.pillars) {
        const Vec2 at = sheet.pixel_of(flat(pillar.base));
        sheet.line(at, at, 2 * PILLAR_RADIUS * sheet.scale(), BLACK);
    }
    if (sheet.scale() >= LEAST_SCALE_FOR_OUTLINES) {
        for (const Obstacle& obstacle : level.layout.obstacles) {
            outline_solid(sheet, obstacle.solid);
        }
    }
}

} // namespace blobber::plan
