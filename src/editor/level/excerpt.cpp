#include "editor/level/excerpt.h"

#include "editor/level/terrain.h"
#include "editor/schema/renaming.h"

namespace blobber::editor {
namespace {

Result<> paste_ground(Value& level, const Value& source, Area from, Cell by) {
    const Area to{from.from + by, from.to + by};
    for (std::size_t layer = 0; layer < items_of(member(source, "layers")).size(); ++layer) {
        Result<> painted = paint(level, layer, to, [&](Cell cell, const Value* /*tile*/) {
            const Value* tile = tile_at(source, layer, cell - by);
            return tile != nullptr ? std::optional{*tile} : std::nullopt;
        });
        if (!painted) {
            return painted;
        }
    }
    if (source.find("terrain") != nullptr) {
        fit_terrain(level);
        for (const Cell corner : Area{to.from, to.to + 1}.cells()) {
            set_terrain(level, corner, terrain_at(source, corner - by));
        }
    }
    return {};
}

} // namespace

Area Excerpt::bounds() const {
    std::optional<Area> all = part.area;
    for (const Path& thing : part.area ? std::vector<Path>{} : part.things) {
        if (const std::optional<Footing> footing = footing_of(level, thing)) {
            const Cell cell = cell_at(level, flat(footing->at));
            all = all ? Area{glm::min(all->from, cell), glm::max(all->to, cell)} : Area{cell, cell};
        }
    }
    return all.value_or(Area{});
}

Result<Selection> paste(Value& level, const Excerpt& excerpt, Cell to) {
    const Area from = excerpt.bounds();
    Selection pasted;
    if (excerpt.part.area) {
        if (Result<> laid = paste_ground(level, excerpt.level, from, to - from.from); !laid) {
            return failure(laid.error());
        }
        pasted.area = {to, to + from.size() - 1};
    }
    const Floors floors_there{excerpt.level};
    const Floors floors_here{level};
    const Vec2 by = Vec2{to} * cell_size_of(level) - Vec2{from.from} * cell_size_of(excerpt.level);
    std::vector<std::pair<std::string, std::string>> fixtures;
    for (const Path& thing : excerpt.part.things) {
        if (thing.size() == 1) {
            continue; // A level has one start.
        }
        const Path copy = add_thing(level, thing[0], thing[1], *reach(excerpt.level, thing));
        const Vec3 at = footing_of(level, copy).value_or(Footing{}).at;
        const std::optional<float> was = floors_there.under(at);
        const std::optional<float> is = floors_here.under(at + at_height(by, 0));
        shift(level, copy, at_height(by, was && is ? *is - *was : 0));
        pasted.things.push_back(copy);
        if (thing[0] == FixtureId::KIND) {
            fixtures.emplace_back(thing[1], copy[1]);
        }
    }
    // In two steps, since one's new name may be another's old one.
    for (const bool second : {false, true}) {
        for (const Path& copy : pasted.things) {
            for (const auto& [old, now] : fixtures) {
                const std::string between = '\n' + old;
                redirect(level_schema(copy[0]), *reach(level, copy), FixtureId::KIND,
                         second ? between : old, second ? now : between);
            }
        }
    }
    return pasted;
}

} // namespace blobber::editor
