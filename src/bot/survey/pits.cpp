#include "bot/survey/pits.h"

namespace blobber::survey {
namespace {

bool lets_out(const Effects& effects) {
    return has_effect<effect::Travel, effect::Descend, effect::Win>(effects);
}

std::vector<int> ways_out(const Level& level, const Reach& reach) {
    std::vector<int> spans(reach.entries().begin(), reach.entries().end());
    const auto add = [&](const auto& is_there) {
        std::ranges::copy_if(reach.ground(), std::back_inserter(spans), is_there);
    };
    for (const auto& entry : level.fixtures) {
        if (entry.second.waystone || lets_out(entry.second.effects)) {
            add([&](int span) { return reach.touches_from(span, entry.first); });
        }
    }
    for (const auto& entry : level.triggers) {
        if (const auto& zone = entry.second.zone; zone && lets_out(entry.second.effects)) {
            add([&](int span) { return reach.enters_at(span, *zone); });
        }
    }
    return spans;
}

/// Marks `spans`, and all from which a marked one can be got to.
void mark_back_from(std::vector<int> spans, const std::vector<std::vector<int>>& comes_from,
                    std::vector<bool>& marked) {
    for (const int span : spans) {
        marked[span] = true;
    }
    while (!spans.empty()) {
        const int span = spans.back();
        spans.pop_back();
        for (const int before : comes_from[span]) {
            if (!marked[before]) {
                marked[before] = true;
                spans.push_back(before);
            }
        }
    }
}

} // namespace

std::vector<Vec3> pits_in(const Level& level, const Reach& reach) {
    const Layout& layout = level.layout;
    const Reach plain = reach.without_magic();
    std::vector<std::vector<int>> comes_from(layout.spans.size());
    for (const int span : plain.ground()) {
        plain.step_from(span, [&](int to) { comes_from[to].push_back(span); });
    }
    for (const std::vector<int>& landings : plain.lift_landings()) {
        for (const int landing : landings) {
            std::ranges::copy(landings, std::back_inserter(comes_from[landing]));
        }
    }
    const std::vector<int> exits = ways_out(level, plain);
    std::vector<bool> leaves(layout.spans.size());
    mark_back_from(exits, comes_from, leaves);

    // Jumps are costly to find, so they are tried only where walking fails.
    const std::vector<bool> none(layout.spans.size());
    for (const int span : plain.ground()) {
        if (!leaves[span]) {
            plain.jump_from(span, none, [&](int to) { comes_from[to].push_back(span); });
        }
    }
    leaves = none;
    mark_back_from(exits, comes_from, leaves);

    std::vector<Vec3> pits;
    for (const int span : plain.ground()) {
        if (!leaves[span]) {
            pits.push_back(layout.middle(layout.spans[span]));
            mark_back_from({span}, comes_from, leaves);
        }
    }
    return pits;
}

} // namespace blobber::survey
