#include "bot/survey/reach.h"

#include "content/layout_builder.h"
#include "sim/level/fixture_use.h"
#include "sim/level/travel.h"
#include "sim/space/distance_field.h"

namespace blobber::survey {
namespace {

constexpr float SHOOTING_RANGE = 20.0F;
/// The widest gap that a running jump clears.
constexpr float LONGEST_JUMP = 3.1F;
constexpr float CHEST = 1.0F;

} // namespace

Reach::Reach(const Content& content, const LevelId& level)
    : content_{content}, level_{content.levels.at(level)}, world_{.level = level},
      ways_(level_.layout.spans.size()), reached_(level_.layout.spans.size()) {
    furnish(world_, content, level);
    const Layout& layout = level_.layout;
    const Rules& rules = content.rules;
    const float deadly =
        rules.safe_fall + 100.0F / static_cast<float>(std::max(rules.fall_damage, 1));
    for (int to = 0; to < std::ssize(layout.links()); ++to) {
        for (Link link : layout.links()[to]) {
            if (!admits(link, PARTY_RADIUS, PARTY_HEIGHT) || link.drop >= deadly) {
                continue;
            }
            const int from = std::exchange(link.from, to);
            ways_[from].push_back(link);
        }
    }
}

void Reach::enter(Vec3 feet) {
    std::ranges::copy(spans_under(level_.layout, feet), std::inserter(entries_, entries_.end()));
    stale_ = true;
}

void Reach::work(const std::string& fixture) {
    const Fixture& placed = level_.fixtures.at(fixture);
    FixtureState& state = world_.here().fixtures.at(fixture);
    if (placed.rise > 0) {
        stale_ |= lifts_.insert(fixture).second;
    } else if (!std::exchange(state.open, true)) {
        state.progress = content_.props.at(placed.type).travel;
        stale_ = true;
    }
}

void Reach::gain(int span) {
    if (!reached_[span] && (powers_.walks_on_water || !level_.layout.spans[span].deep)) {
        reached_[span] = true;
        spans_.push_back(span);
    }
}

void Reach::step_from(int span, const Visit& visit) const {
    const Layout& layout = level_.layout;
    const Space space{layout, world_.here()};
    const auto is_open = [&](const Link& way) { return way.door < 0 || !space.solid(way.door); };
    for (const Link& way : ways_[span]) {
        if (is_open(way)) {
            visit(way.from);
        }
    }
    const float climb = std::max(powers_.climb, content_.rules.jump_height) + STEP_HEIGHT;
    for (const Link& way : layout.links()[span]) {
        if (way.drop > 0 && (way.drop <= climb || layout.spans[span].deep) &&
            admits(way, PARTY_RADIUS, PARTY_HEIGHT) && is_open(way)) {
            visit(way.from);
        }
    }
}

void Reach::jump_from(int span, const std::vector<bool>& known, const Visit& visit) const {
    const Layout& layout = level_.layout;
    const Space space{layout, world_.here()};
    const Vec3 feet = layout.middle(layout.spans[span]);
    for (const Vec3 way : {Vec3{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        for (int gap = 1; static_cast<float>(gap) * layout.cell_size <= LONGEST_JUMP; ++gap) {
            const Vec3 there = feet + way * (static_cast<float>(gap + 1) * layout.cell_size);
            const Span* landing = layout.span_at(there);
            if (landing != nullptr && !known[layout.index_of(*landing)] &&
                !cut_off(layout, *landing) &&
                landing->ceiling - layout.middle(*landing).y >= PARTY_HEIGHT &&
                layout.middle(*landing).y >= feet.y - content_.rules.safe_fall &&
                space.clear(raised(feet, CHEST), raised(there, CHEST)) &&
                space.clear(raised(feet, PARTY_HEIGHT), raised(there, PARTY_HEIGHT))) {
                visit(layout.index_of(*landing));
            }
        }
    }
}

std::vector<int> Reach::landings_of(const Fixture& lift) const {
    const Layout& layout = level_.layout;
    const Solid platform = solid_of(lift, content_.props.at(lift.type));
    std::vector<int> landings;
    for (const Span& span : layout.spans) {
        const Vec3 middle = layout.middle(span);
        const float above = middle.y - lift.at.y;
        if (std::min(std::abs(above), std::abs(above - lift.rise)) <= STEP_HEIGHT &&
            platform.distance(flat(middle)) <= layout.cell_size) {
            landings.push_back(layout.index_of(span));
        }
    }
    return landings;
}

bool Reach::spread(const Powers& powers) {
    stale_ |= std::exchange(powers_, powers) != powers;
    if (!std::exchange(stale_, false)) {
        return false;
    }
    const Visit gain_it = [this](int span) { gain(span); };
    const std::size_t before = spans_.size();
    std::ranges::for_each(entries_, gain_it);
    for (const std::vector<int>& landings : lift_landings()) {
        if (std::ranges::any_of(landings, [&](int span) { return reached_[span]; })) {
            std::ranges::for_each(landings, gain_it);
        }
    }
    // The list grows as it is gone through.
    for (std::size_t next = 0; next < spans_.size();) {
        const int span = spans_[next++];
        step_from(span, gain_it);
        jump_from(span, reached_, gain_it);
    }
    stale_ = spans_.size() > before && !lifts_.empty();
    return spans_.size() > before;
}

Reach Reach::without_magic() const {
    Reach plain = *this;
    plain.spans_.clear();
    plain.reached_.assign(reached_.size(), false);
    plain.stale_ = true;
    while (plain.spread({})) {
    }
    return plain;
}

std::vector<std::vector<int>> Reach::lift_landings() const {
    std::vector<std::vector<int>> all;
    all.reserve(lifts_.size());
    for (const std::string& lift : lifts_) {
        all.push_back(landings_of(level_.fixtures.at(lift)));
    }
    return all;
}

bool Reach::touches_from(int span, const std::string& fixture) const {
    const Layout& layout = level_.layout;
    const Fixture& placed = level_.fixtures.at(fixture);
    const float near = content_.rules.use_reach + glm::length(content_.props.at(placed.type).size);
    const Vec3 eye = raised(layout.middle(layout.spans[span]), EYE_HEIGHT);
    return glm::distance(flat(eye), flat(placed.at)) <= near &&
           within_reach(world_, content_, {fixture}, eye);
}

bool Reach::enters_at(int index, const Zone& zone) const {
    const Layout& layout = level_.layout;
    const Span& span = layout.spans[index];
    const Vec3 middle = (zone.from + zone.to) / 2.0F;
    const Vec2 nearest = glm::clamp(flat(middle), layout.corner(span.cell) + PARTY_RADIUS,
                                    layout.corner(span.cell + 1) - PARTY_RADIUS);
    return zone.contains(at_height(nearest, layout.floor_at(span, nearest))) ||
           layout.span_at(middle) == &span;
}

bool Reach::touches(const std::string& fixture) const {
    return std::ranges::any_of(spans_, [&](int span) { return touches_from(span, fixture); });
}

bool Reach::enters(const Zone& zone) const {
    return std::ranges::any_of(spans_, [&](int span) { return enters_at(span, zone); });
}

bool Reach::sees(Vec3 feet) const {
    const Layout& layout = level_.layout;
    const Space space{layout, world_.here()};
    return std::ranges::any_of(spans_, [&](int span) {
        const Vec3 eye = raised(layout.middle(layout.spans[span]), EYE_HEIGHT);
        return glm::distance(eye, feet) <= SHOOTING_RANGE && space.clear(eye, raised(feet, CHEST));
    });
}

} // namespace blobber::survey
