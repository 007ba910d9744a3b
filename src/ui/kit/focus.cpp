// Moves the focus by position on the screen, so that no screen needs a map of its own.
#include "ui/kit/focus.h"

#include <tuple>

namespace blobber::ui {
namespace {

std::optional<Vec2> step_of(Action action) {
    switch (action) {
    case Action::MenuUp:
        return Vec2{0, -1};
    case Action::MenuDown:
        return Vec2{0, 1};
    case Action::MenuLeft:
        return Vec2{-1, 0};
    case Action::MenuRight:
        return Vec2{1, 0};
    default:
        return {};
    }
}

/// Whether it wraps round, how far ahead, how far aside. The least is the best.
using Cost = std::tuple<bool, float, float>;

/// Left and right keep to the row; up and down leave it, and never skip one.
std::optional<Cost> step_cost(Rect from, Rect to, Vec2 step) {
    const Vec2 apart = to.centre() - from.centre();
    const bool same_row = std::abs(apart.y) < std::min(from.height, to.height) / 2;
    if (same_row != (step.y == 0)) {
        return {};
    }
    const float ahead = std::round(glm::dot(apart, step));
    return Cost{ahead < 0, ahead, std::abs(glm::dot(apart, right_of(step)))};
}

/// To the nearest control of another pane on that side, in any row.
std::optional<Cost> crossing_cost(Rect from, Rect to, Vec2 step) {
    /// How much a unit up or down counts, beside one across.
    constexpr float ASIDE_WEIGHT = 0.5F;
    if (step.x == 0 || to.height == 0) {
        return {};
    }
    const float ahead = step.x > 0 ? to.x - from.centre().x : from.centre().x - to.right();
    const float aside = std::abs(to.centre().y - from.centre().y);
    return Cost{ahead < 0, ahead + aside * ASIDE_WEIGHT, 0};
}

} // namespace

const Focus::Stop* Focus::stop_at(Vec2 point) const {
    const auto found = std::ranges::find_if(
        stops_, [point](const Stop& stop) { return stop.rect.contains(point); });
    return found != stops_.end() ? &*found : nullptr;
}

void Focus::move(Vec2 step, Outcome& outcome) {
    const auto from = std::ranges::find(stops_, focused_, &Stop::id);
    if (from->role == Role::Steered) {
        return;
    }
    if ((from->role == Role::Adjusts || from->role == Role::Aside) && step.y == 0) {
        outcome.adjust += static_cast<int>(step.x);
        return;
    }
    std::optional<Cost> best;
    for (const Stop& stop : stops_) {
        const bool crosses = stop.pane != from->pane && stop.pane != 0 && from->pane != 0;
        auto cost = (crosses ? crossing_cost : step_cost)(from->rect, stop.rect, step);
        if (&stop != &*from && cost && (!best || *cost < *best)) {
            best = cost;
            focused_ = stop.id;
        }
    }
}

void Focus::follow_grip(const MenuInput& input, float scale, Outcome& outcome) {
    /// In units: a hand that shakes less than this still clicks.
    constexpr float SHAKE = 8;
    if (input.pointer && (carried || glm::distance(*input.pointer / scale, grip_->at) > SHAKE)) {
        carried = {grip_->id, *input.pointer / scale};
    }
    if (!input.click_held && input.pressed.empty()) {
        outcome.dropped = carried;
        outcome.pressed = carried ? std::nullopt : std::optional{grip_->id};
    }
    // Any other press lets go of it, to no effect.
    const bool scrolls = input.has(Action::ScrollUp) || input.has(Action::ScrollDown);
    if (!input.click_held || (!input.pressed.empty() && !scrolls)) {
        grip_.reset();
        carried.reset();
    }
}

Focus::Outcome Focus::take(const MenuInput& input, float scale) {
    Outcome outcome;
    if (stops_.empty()) {
        return outcome;
    }
    const std::string before = focused_;
    if (!input.click_held) {
        dragged.clear();
    }
    const bool was_carrying = carried.has_value();
    if (grip_) {
        follow_grip(input, scale, outcome);
    }
    const Stop* pointed = input.pointer ? stop_at(*input.pointer / scale) : nullptr;
    const bool clicked = pointed != nullptr && input.has(Action::Click);
    const bool busy = !dragged.empty() || !edited.empty() || grip_;
    if (clicked || (pointed != nullptr && input.pointer_moved && !busy)) {
        focused_ = pointed->id;
    }
    if (clicked) {
        outcome.clicked = *input.pointer / scale;
    }
    for (const Action action : input.pressed) {
        if (const auto step = step_of(action)) {
            move(*step, outcome);
        } else if (action == Action::Click && clicked && pointed->role == Role::Portable &&
                   input.click_held) {
            grip_ = {pointed->id, *outcome.clicked};
        } else if (action == Action::MenuAccept || (action == Action::Click && clicked)) {
            outcome.pressed = focused_;
            break;
        } else if (action == Action::MenuBack) {
            outcome.back = !was_carrying;
            break;
        } else if (action == Action::ScrollUp || action == Action::ScrollDown) {
            outcome.scroll += action == Action::ScrollDown ? 1 : -1;
        }
    }
    outcome.moved = focused_ != before;
    if (edited != focused_) {
        edited.clear();
    }
    stops_.clear();
    return outcome;
}

bool Focus::offer(std::string_view id, Rect rect, Role role) {
    stops_.push_back({std::string(id), rect, role, pane_});
    return id == focused_;
}

void Focus::withdraw() {
    stops_.clear();
    start_ = 0;
}

const Focus::Stop& Focus::heir() const {
    return *std::ranges::min_element(stops_, {}, [this](const Stop& stop) {
        const bool kin = last_ && last_->pane != 0 && stop.pane == last_->pane;
        return std::tuple{stop.role == Role::Aside, !kin, &stop < stops_.data() + start_,
                          kin ? glm::distance(stop.rect.centre(), last_->rect.centre()) : 0};
    });
}

bool Focus::settle() {
    pane_ = 0;
    if (stops_.empty()) {
        return false;
    }
    const auto found = std::ranges::find(stops_, focused_, &Stop::id);
    const bool lost = found == stops_.end();
    last_ = lost ? heir() : *found;
    focused_ = last_->id;
    start_ = 0;
    return lost;
}

} // namespace blobber::ui
