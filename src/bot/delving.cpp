#include "bot/delving.h"

#include "generate/dungeon/dungeon.h"
#include "sim/level/descent.h"
#include "sim/party/care.h"

namespace blobber {

std::optional<FixtureId> Delving::way(const World& world, const Content& content) {
    if (world.on_the_floor()) {
        floor_ = world.level;
        const bool bereaved = has_dead(content, world.party);
        return FixtureId{bereaved && climbed_from_ != floor_ ? generate::WAY_BACK
                                                             : generate::WAY_ON};
    }
    climbed_from_ = floor_;
    for (const auto& [name, fixture] : level_of(world, content).fixtures) {
        if (!fixture.descent.empty()) {
            return FixtureId{name};
        }
    }
    return std::nullopt;
}

std::optional<command::Descend> Delving::choice_at(const World& world, const Content& content,
                                                   const FixtureId& id) const {
    const DescentId& descent = level_of(world, content).fixtures.at(id.text).descent;
    if (descent.empty()) {
        return std::nullopt;
    }
    return command::Descend{id, seed_, deepest_open(world, descent)};
}

} // namespace blobber
