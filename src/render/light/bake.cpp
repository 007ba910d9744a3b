// Direct light with soft shadows, bounce from the probes, and ambient light with occlusion.
#include "render/light/bake.h"

#include "render/light/skyline.h"
#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

/// Light fainter than this is not worth a shadow ray.
constexpr float FAINTEST = 0.004F;
/// A flame is no point, so it also lights a wall that it only grazes.
constexpr float LAMP_RADIUS = 0.22F;
/// Nothing gets more light than at this distance, or a flame would be lost against its wall.
constexpr float NEAREST_LAMP = 1.0F;

/// What rays find for level ground, and for a wall, with nothing near.
constexpr float SKY_ON_GROUND = 0.73F;
constexpr float SKY_ON_WALL = 0.42F;
constexpr float USUAL_OPENNESS = 0.85F;
/// Where nearly everything sees the whole sky, all of its light would wash the shadows out.
constexpr float COUNTRY_SKY = 0.78F;

/// The less of the two for each station.
PathView shaded(const PathView& view, const Skyline::Stations& by_skyline) {
    PathView both;
    for (int station = 0; station < STATIONS; ++station) {
        both.set(station, std::min(view.at(static_cast<float>(station)), by_skyline[station]));
    }
    return both;
}

PathView packed(const Skyline::Stations& stations) {
    PathView view;
    for (int station = 0; station < STATIONS; ++station) {
        view.set(station, stations[station]);
    }
    return view;
}

} // namespace

Baker::Baker(const Level& level, const std::vector<Lamp>& lamps, const Skyline* skyline)
    : level_{level}, skyline_{skyline}, probes_{level, lamps} {
    for (const Lamp& lamp : lamps) {
        sources_.push_back({lamp,
                            {level.layout, lamp.light.at, lamp.light.range},
                            blockers_near(level.layout, lamp.light.at, lamp.light.range)});
    }
}

std::vector<Baker::Tangents> Baker::tangents_of(const Mesh& mesh) {
    std::vector<Tangents> tangents(mesh.vertices.size());
    for (std::size_t first = 0; first < mesh.fine.size(); first += 3) {
        const auto corners = std::span{mesh.fine}.subspan(first, 3);
        const Vertex& a = mesh.vertices[corners[0]];
        const Vertex& b = mesh.vertices[corners[1]];
        const Vertex& c = mesh.vertices[corners[2]];
        const Vec2 to_b = b.uv - a.uv;
        const Vec2 to_c = c.uv - a.uv;
        const float sign = glm::sign(to_b.x * to_c.y - to_c.x * to_b.y);
        const Vec3 u = (b.position - a.position) * to_c.y - (c.position - a.position) * to_b.y;
        const Vec3 v = (c.position - a.position) * to_b.x - (b.position - a.position) * to_c.x;
        for (const std::uint32_t corner : corners) {
            tangents[corner][0] += u * sign;
            tangents[corner][1] += v * sign;
        }
    }
    return tangents;
}

BakedLight Baker::light_on(const Vertex& vertex, const Tangents& tangents,
                           const Surroundings& around) const {
    const Vec3 before = vertex.position + vertex.normal * 0.1F;
    const bool wild = skyline_ != nullptr && skyline_->is_wild(before);
    const bool in_country = wild || (skyline_ != nullptr && is_out_of_doors(level_.layout, before));
    const bool needs_rays = !wild && !around.distant;
    const auto exposure =
        in_country ? skyline_->at(vertex.position, vertex.normal) : Skyline::Exposure{};
    const bool unlit_wilds = wild && around.sources.empty();
    const Patch patch{level_.layout, vertex.position, vertex.normal,
                      unlit_wilds ? 0 : (around.distant ? 1 : Patch::MOST_SAMPLES)};
    const float open =
        needs_rays ? patch.openness() : (in_country ? exposure.openness : USUAL_OPENNESS);
    Air air = unlit_wilds ? Air{} : probes_.air_at(before);
    air.sky = wild ? 1.0F : air.sky;
    const float ambient = 0.4F + 0.7F * open;
    const float bounce = 0.3F + 0.7F * open;
    const float outdoors = air.outdoors();
    BakedLight baked{.lamps = level_.atmosphere.ambient * ambient * (1.0F - outdoors) +
                              air.bounce * bounce,
                     .nightly_lamps = air.nightly_bounce * bounce,
                     .ambient = ambient * outdoors,
                     .outdoors = outdoors};
    Vec3 toward{};
    for (const auto& [source, blockers] : around.sources) {
        const Vec3 line = source->lamp.light.at - vertex.position;
        const float distance = glm::length(line);
        if (distance >= source->lamp.light.range) {
            continue;
        }
        const float facing =
            (glm::dot(line, vertex.normal) + LAMP_RADIUS) / (distance + LAMP_RADIUS);
        Colour arrives =
            source->lamp.at_distance(std::max(distance, NEAREST_LAMP)) * (0.55F + 0.45F * open);
        if (facing * brightness(arrives) > FAINTEST) {
            // Natural ground is drawn a little inside the rules' rock here and there.
            arrives *= wild && patch.is_buried() && source->lamp.nightly
                           ? 1.0F
                           : patch.sees(source->lamp.light.at, source->clearing, blockers);
            (source->lamp.nightly ? baked.nightly_lamps : baked.lamps) += arrives * facing;
            baked.flicker += source->lamp.flicker * brightness(arrives) * facing;
            toward += direction_of(line) * brightness(arrives) * std::min(1.0F, facing * 2.5F);
        }
    }
    const Tangents axes{direction_of(tangents[0] * 1e4F), direction_of(tangents[1] * 1e4F)};
    const auto along_texture = [&](Vec3 way) {
        return Vec2{glm::dot(way, axes[0]), glm::dot(way, axes[1])};
    };
    const float total = brightness(baked.lamps + baked.nightly_lamps) + 1e-4F;
    baked.flicker /= total;
    baked.slant = along_texture(toward) / total;
    if (!needs_rays) {
        baked.sky = glm::mix(SKY_ON_WALL, SKY_ON_GROUND, vertex.normal.y) * (0.25F + 0.75F * open) *
                    (in_country ? 1.0F : air.sky);
        baked.path = in_country ? packed(exposure.path) : probes_.path_at(before);
    } else if (air.sky > 0.0F) {
        // The probes' share stands in for daylight that the ground throws under eaves and indoors.
        baked.sky = (0.5F * patch.sees_sky() + 0.25F * air.sky) * (0.4F + 0.6F * open);
        baked.path = patch.sees_path(around.sun_blockers);
        baked.path = in_country ? shaded(baked.path, exposure.path) : baked.path;
    }
    baked.sky *= skyline_ != nullptr ? COUNTRY_SKY : 1.0F;
    if (baked.sky > 0.0F) {
        baked.path_slant = glm::i8vec4{
            glm::round(glm::vec4{along_texture(PATH_EAST), along_texture(PATH_SUMMIT)} * 127.0F)};
    }
    if (vertex.glow >= 1.0F &&
        is_out_of_doors(level_.layout, vertex.position + vertex.normal * 0.2F)) {
        baked.goes_out = 1.0F;
    }
    return baked;
}

Baker::Surroundings Baker::surroundings_of(const Bounds& bounds, bool distant) const {
    const Vec2 middle = flat(bounds.low + bounds.high) / 2.0F;
    const float radius = glm::length(flat(bounds.high - bounds.low)) / 2;
    Surroundings around{.distant = distant};
    for (const Source& source : sources_) {
        const Light& light = source.lamp.light;
        if (bounds.distance(light.at) < light.range) {
            around.sources.emplace_back(
                &source, blockers_between(source.blockers, middle, radius, flat(light.at)));
        }
    }
    const Blockers near =
        distant ? Blockers{}
                : blockers_near(level_.layout, at_height(middle, SKY), radius + SKY_RAY);
    for (int station = 0; station < STATIONS && !near.empty(); ++station) {
        around.sun_blockers.at(station) = blockers_between(
            near, middle, radius, middle + flat(toward_station(station)) * SKY_RAY);
    }
    return around;
}

std::vector<BakedLight> Baker::bake(const Mesh& mesh, bool distant) const {
    if (mesh.vertices.empty()) {
        return {};
    }
    const Surroundings around = surroundings_of(mesh.bounds(), distant);
    const std::vector<Tangents> tangents = tangents_of(mesh);
    std::vector<BakedLight> baked;
    baked.reserve(mesh.vertices.size());
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        baked.push_back(light_on(mesh.vertices[index], tangents[index], around));
    }
    return baked;
}

} // namespace blobber::render
