#include "bot/vicinity.h"

#include "content/layout_builder.h"

namespace blobber {

Vicinity::Vicinity(const Level& level, const Content& content) {
    constexpr float ROUNDING = 0.01F;
    for (const auto& [name, fixture] : level.fixtures) {
        const Solid solid = solid_of(fixture, content.props.at(fixture.type));
        sites_.push_back(
            {{name},
             solid.centre,
             glm::length(solid.half) + solid.radius + content.rules.use_reach + ROUNDING});
    }
}

std::vector<FixtureId> Vicinity::fixtures_near(Vec3 place) const {
    std::vector<FixtureId> fixtures;
    for (const Site& site : sites_) {
        if (const Vec2 apart = flat(place) - site.centre;
            glm::dot(apart, apart) <= site.radius * site.radius) {
            fixtures.push_back(site.fixture);
        }
    }
    return fixtures;
}

} // namespace blobber
