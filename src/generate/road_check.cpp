#include "generate/road_check.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr float WALKER_RADIUS = 0.4F;
constexpr float WALKER_HEIGHT = 1.8F;

} // namespace

std::optional<Vec2> first_blockage(const Land& land, const Course& course, const Layout& layout) {
    Grid<const Station*> stations{layout.size};
    const Station* first = &course.back();
    const Station* last = &course.front();
    land.each_under(course, [&](Cell cell, const Station& station) {
        stations[cell] = &station;
        first = std::min(first, &station);
        last = std::max(last, &station);
    });
    // A road may well end at a well or a wall, so its width from either end is near enough.
    const auto is_near = [&](const Station* station, const Station* end) {
        return station != nullptr && glm::distance(station->at, end->at) <= 2 * end->half_width;
    };
    std::vector<bool> seen(layout.spans.size());
    std::vector<int> open;
    for (const Span& span : layout.spans) {
        if (is_near(stations[span.cell], first)) {
            open.push_back(layout.index_of(span));
        }
    }
    const Station* farthest = first;
    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        farthest = std::max(farthest, stations[layout.spans[index].cell]);
        for (const Link& link : layout.links()[index]) {
            if (!seen[link.from] && stations[layout.spans[link.from].cell] != nullptr &&
                link.drop == 0 && link.clearance >= WALKER_RADIUS &&
                link.headroom >= WALKER_HEIGHT) {
                seen[link.from] = true;
                open.push_back(link.from);
            }
        }
    }
    return first >= last || is_near(farthest, last) ? std::nullopt : std::optional{farthest->at};
}

} // namespace blobber::generate
