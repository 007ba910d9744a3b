#include "sim/monster/routes.h"

namespace blobber {
namespace {

constexpr float LONGEST_ROUTE = 150.0F;
/// How long it tries for one place of a route, or waits after finding no route.
constexpr Ticks PERSISTENCE{150};
constexpr Ticks PAUSE_AT_THE_END{30};
/// It cuts corners by the first, and ends within the second.
constexpr float PASSING = 0.45F;
constexpr float ENDING = LONGEST_STEP;

} // namespace

bool plan_route(const Agent& agent, const Destination& destination) {
    const Layout& layout = agent.layout();
    Monster& self = agent.self;
    const Gait gait = agent.gait();
    const auto middle = [&](int span) { return layout.middle(layout.spans[span]); };
    // The field grows from the monster, so each link is walked against its own direction.
    const auto toll = [&](const Link& link, int to) {
        return destination.shuns && destination.shuns(middle(link.from))
                   ? std::nullopt
                   : agent.trails.toll(gait, link, to);
    };
    DistanceField& field = agent.trails.scratch();
    const std::optional<int> end = field.build(
        layout, spans_under(layout, agent.feet()), static_cast<int>(destination.bound * 100), toll,
        {gait.flies, [&](int span) { return destination.arrives(span, middle(span)); }});
    self.plans_at = agent.now() + PERSISTENCE;
    self.route.clear();
    if (!end) {
        return false;
    }
    for (int span = *end; self.route.empty() || field.next(span) != span; span = field.next(span)) {
        self.route.push_back(flat(middle(span)));
    }
    self.goal = self.route.back();
    return true;
}

bool plan_route(const Agent& agent, Vec3 place) {
    const std::vector<int> ends = spans_under(agent.layout(), place);
    return plan_route(
        agent, {.arrives = [&](int span, Vec3) { return std::ranges::count(ends, span) > 0; },
                .bound = LONGEST_ROUTE});
}

bool may_plan(const Agent& agent) {
    return agent.self.route.empty() && agent.now() >= agent.self.plans_at;
}

bool follow_route(const Agent& agent) {
    Monster& self = agent.self;
    if (self.route.empty()) {
        return false;
    }
    // Something may stand on the very place.
    if (self.balked && glm::distance(agent.place(), self.route.back()) < agent.layout().cell_size &&
        self.route.size() > 1) {
        self.route.pop_back();
    }
    if (agent.now() >= self.plans_at) {
        self.route.clear();
        self.goal.reset();
        return false;
    }
    self.goal = self.route.back();
    return true;
}

void advance_route(const Agent& agent) {
    Monster& self = agent.self;
    if (self.route.empty() || self.goal != self.route.back() ||
        glm::distance(agent.place(), *self.goal) > (self.route.size() > 1 ? PASSING : ENDING)) {
        return;
    }
    self.route.pop_back();
    self.goal = self.route.empty() ? std::nullopt : std::optional{self.route.back()};
    self.plans_at = agent.now() + (self.route.empty() ? PAUSE_AT_THE_END : PERSISTENCE);
}

bool arrived_at(const Agent& agent, Vec3 place) {
    const Body& body = agent.self.body;
    return glm::distance(agent.place(), flat(place)) <= agent.layout().cell_size + body.radius &&
           std::abs(body.position.y - agent.type.habits.hover - place.y) <
               body.height + STEP_HEIGHT;
}

} // namespace blobber
