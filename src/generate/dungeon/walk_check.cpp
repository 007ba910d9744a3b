#include "generate/dungeon/walk_check.h"

namespace blobber::generate {
namespace {

/// Wider and taller than the party, so that no way is a squeeze.
constexpr float LEAST_CLEARANCE = 0.45F;
constexpr float LEAST_HEADROOM = 2.4F;

using Ways = std::vector<std::vector<int>>;

std::vector<bool> spread_from(int start, const Ways& ways) {
    std::vector<bool> reached(ways.size());
    reached[start] = true;
    for (std::vector<int> frontier{start}; !frontier.empty();) {
        const int span = frontier.back();
        frontier.pop_back();
        for (const int next : ways[span]) {
            if (!reached[next]) {
                reached[next] = true;
                frontier.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace

std::optional<Cell> first_cut_off(const Level& level, std::span<const Cell> cells) {
    const Layout& layout = level.layout;
    Ways walks(layout.spans.size());
    Ways walks_and_falls(layout.spans.size());
    for (int to = 0; to < std::ssize(layout.links()); ++to) {
        for (const Link& link : layout.links()[to]) {
            if (link.clearance >= LEAST_CLEARANCE && link.headroom >= LEAST_HEADROOM) {
                walks_and_falls[link.from].push_back(to);
                if (link.drop == 0) {
                    walks[link.from].push_back(to);
                }
            }
        }
    }
    const int start = layout.index_of(*layout.span_at(level.start.at));
    const std::vector<bool> walked = spread_from(start, walks);
    const auto missed = std::ranges::find_if(cells, [&](Cell cell) {
        const std::span<const Span> spans = layout.spans_in(cell);
        return spans.empty() || !walked[layout.index_of(spans.front())];
    });
    if (missed != cells.end()) {
        return *missed;
    }
    const std::vector<bool> reached = spread_from(start, walks_and_falls);
    const auto pit = std::ranges::mismatch(reached, walked).in1 - reached.begin();
    return pit < std::ssize(reached) ? std::optional{layout.spans[pit].cell} : std::nullopt;
}

} // namespace blobber::generate
