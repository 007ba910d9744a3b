#include "sim/space/distance_field.h"

#include <algorithm>
#include <queue>

namespace blobber {
namespace {

/// A body slides round what merely grazes its line, so it needs only this part of its radius, and
/// never more than a link that passes a pillar has.
constexpr float GRAZE = 0.75F;
constexpr float ROOM_BESIDE_A_PILLAR = 0.35F;

/// A distance and then a span, as one number. No two tie, so the order is the same everywhere.
class Visit {
public:
    Visit(int distance, int span) : key_{(std::int64_t{distance} << SPAN_BITS) + span} {}

    [[nodiscard]] int distance() const { return static_cast<int>(key_ >> SPAN_BITS); }
    [[nodiscard]] int span() const {
        return static_cast<int>(key_ % (std::int64_t{1} << SPAN_BITS));
    }
    bool operator>(const Visit& other) const { return key_ > other.key_; }

private:
    static constexpr int SPAN_BITS = 32;

    std::int64_t key_;
};

} // namespace

std::optional<int> DistanceField::build(const Layout& layout, std::span<const int> goals, int bound,
                                        const Toll& toll, const Options& options) {
    for (const int span : reached_) {
        distances_[span] = UNREACHED;
    }
    reached_.clear();
    distances_.resize(layout.spans.size(), UNREACHED);
    next_.resize(layout.spans.size());

    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> frontier;
    const auto offer = [&](int span, int distance, int next) {
        if (distance > bound || distance >= distances_[span]) {
            return;
        }
        if (distances_[span] == UNREACHED) {
            reached_.push_back(span);
        }
        distances_[span] = distance;
        next_[span] = next;
        frontier.emplace(distance, span);
    };
    const auto spread = [&](int span, const std::vector<Link>& links) {
        const int distance = distances_[span];
        for (const Link& link : links) {
            if (distances_[link.from] <= distance) {
                continue;
            }
            if (const std::optional<int> cost = toll(link, span)) {
                offer(link.from, distance + *cost, span);
            }
        }
    };
    for (const int goal : goals) {
        offer(goal, 0, goal);
    }
    while (!frontier.empty()) {
        const Visit visit = frontier.top();
        const int span = visit.span();
        frontier.pop();
        if (visit.distance() > distances_[span]) {
            continue;
        }
        if (options.enough && options.enough(span)) {
            return span;
        }
        spread(span, layout.links()[span]);
        if (options.flying) {
            spread(span, layout.climbs()[span]);
        }
    }
    return std::nullopt;
}

std::optional<int> DistanceField::entry(const Layout& layout, Vec3 feet) const {
    const Span* under = layout.span_at(feet);
    if (under != nullptr && distance(layout.index_of(*under))) {
        return layout.index_of(*under);
    }
    if (under == nullptr || !cut_off(layout, *under)) {
        return std::nullopt;
    }
    std::optional<int> nearest;
    const auto gap = [&](int span) {
        return glm::distance(layout.middle(layout.spans[span]), feet);
    };
    for (const int span : spans_around(layout, feet)) {
        if (distance(span) && (!nearest || gap(span) < gap(*nearest))) {
            nearest = span;
        }
    }
    return nearest;
}

std::vector<int> spans_around(const Layout& layout, Vec3 feet) {
    std::vector<int> spans;
    for (const float south : {-1.0F, 0.0F, 1.0F}) {
        for (const float east : {-1.0F, 0.0F, 1.0F}) {
            const Vec3 beside = feet + Vec3{east, 0, south} * layout.cell_size;
            if (const Span* span = layout.span_at(beside)) {
                spans.push_back(layout.index_of(*span));
            }
        }
    }
    return spans;
}

Vec3 footing(const Layout& layout, const Body& body) {
    const auto carries = [&](Vec3 feet) {
        const Span* span = layout.span_at(feet);
        return span != nullptr && layout.floor_at(*span, flat(feet)) >= feet.y - 2 * STEP_HEIGHT;
    };
    if (!body.grounded || carries(body.position)) {
        return body.position;
    }
    for (const Vec2 side :
         {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        if (const Vec3 feet = body.position + at_height(side * body.radius, 0); carries(feet)) {
            return feet;
        }
    }
    return body.position;
}

std::vector<int> spans_under(const Layout& layout, Vec3 feet) {
    const Span* span = layout.span_at(feet);
    return span != nullptr && !cut_off(layout, *span) ? std::vector{layout.index_of(*span)}
                                                      : spans_around(layout, feet);
}

bool cut_off(const Layout& layout, const Span& span) {
    return std::ranges::none_of(layout.links()[layout.index_of(span)], [](const Link& link) {
        return link.clearance >= ROOM_BESIDE_A_PILLAR && link.drop == 0;
    });
}

bool admits(const Link& link, float radius, float height) {
    return link.headroom >= height &&
           link.clearance >= std::min(radius * GRAZE, ROOM_BESIDE_A_PILLAR);
}

} // namespace blobber
