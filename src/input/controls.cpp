// Chords, contexts, hysteresis and dead zones.
#include "input/controls.h"

#include "input/control_names.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>

namespace blobber {
namespace {

bool is_stick(Control control) {
    return control.source == Source::PadAxis && control.code < SDL_CONTROLLER_AXIS_TRIGGERLEFT;
}

bool prints(Control control) {
    const auto among = [&](int first, int last) {
        return control.code >= first && control.code <= last;
    };
    return control.source == Source::Key && control.code != SDL_SCANCODE_KP_ENTER &&
           (among(SDL_SCANCODE_A, SDL_SCANCODE_0) ||
            among(SDL_SCANCODE_SPACE, SDL_SCANCODE_SLASH) ||
            among(SDL_SCANCODE_KP_DIVIDE, SDL_SCANCODE_KP_PERIOD));
}

} // namespace

bool Controls::live(Context context) const {
    switch (context) {
    case Context::World:
        return attention_ != Attention::Menu;
    case Context::Menu:
        return attention_ == Attention::Menu;
    case Context::Party:
    case Context::Defeat:
        return live(Context::Menu) && listening_ == Listening::Actions &&
               screen_context_ == context;
    case Context::Pointer:
        return attention_ != Attention::World;
    case Context::Anywhere:
        break;
    }
    return true;
}

Modifiers Controls::modifiers() const {
    Modifiers all{};
    for (const auto& entry : down_) {
        all |= modifier_of(entry.first);
    }
    return all;
}

/// Among actions with the same binding, the greatest wins. Zero for one that is not live.
int Controls::precedence(const ActionRow& row) const {
    if (!live(row.context)) {
        const bool guest = (row.has(trait::ON_PARTY_SCREENS) && live(Context::Party)) ||
                           (row.has(trait::AFTER_DEFEAT) && live(Context::Defeat));
        return guest ? 1 : 0;
    }
    if (row.has(trait::YIELDS) && live(Context::Defeat)) {
        return 0;
    }
    return row.context == Context::World || row.context == Context::Menu ? 2 : 3;
}

/// The longest chord that is held wins, and then the greatest precedence.
std::optional<Action> Controls::resolve(Control control) const {
    const Modifiers chord = modifiers();
    std::optional<Action> best;
    std::pair best_rank{-1, 0};
    for (const ActionRow& row : action_table()) {
        for (const Binding& binding : bindings_->of(row.action)) {
            const std::pair rank{std::popcount(binding.modifiers), precedence(row)};
            if (binding.control == control && (binding.modifiers & ~chord) == 0 &&
                rank.second > 0 && rank > best_rank) {
                best = row.action;
                best_rank = rank;
            }
        }
    }
    const bool is_text = listening_ == Listening::Text && prints(control) &&
                         !(best && row_of(*best).has(trait::NEVER_TEXT));
    return is_text ? std::nullopt : best;
}

void Controls::reassign(std::optional<Action>& slot, std::optional<Action> action) {
    const std::optional<Action> before = std::exchange(slot, action);
    if (before && !held(*before)) {
        edges_.push_back({*before, false});
    }
}

void Controls::attend(Attention attention) {
    if (std::exchange(attention_, attention) == attention) {
        return;
    }
    for (auto& [control, action] : down_) {
        const std::optional<Action> next = resolve(control);
        const ActionTraits lasting = trait::STEADY | (next == action ? trait::NEVER_TEXT : 0U);
        reassign(action, next && row_of(*next).has(lasting) ? next : std::nullopt);
    }
}

void Controls::listen(Listening listening) {
    if (std::exchange(listening_, listening) != listening) {
        repeating_.reset();
        lone_modifier_.reset();
    }
}

void Controls::capture(Control control, bool down) {
    const bool is_modifier = modifier_of(control) != 0;
    if (has_name(control) && (down ? !is_modifier : lone_modifier_ == control)) {
        const Modifiers chord = control.device() == Device::Pad ? 0 : modifiers();
        captured_ = {control, chord & ~modifier_of(control)};
    }
    lone_modifier_ = down && is_modifier ? std::optional{control} : std::nullopt;
}

std::optional<Binding> Controls::take_captured() {
    return std::exchange(captured_, {});
}

bool Controls::takes_text() const {
    return listening_ == Listening::Text && std::ranges::none_of(down_, [](const auto& entry) {
               return entry.second && prints(entry.first);
           });
}

void Controls::set(Control control, bool down) {
    if (down == down_.contains(control)) {
        return;
    }
    const bool capturing = listening_ == Listening::Binding;
    if (capturing) {
        capture(control, down);
    }
    if (!down) {
        reassign(down_.at(control), {});
        down_.erase(control);
        return;
    }
    device_ = control.device();
    const std::optional<Action> action = capturing ? std::nullopt : resolve(control);
    down_.emplace(control, action);
    if (action) {
        edges_.push_back({*action});
        repeating_ = row_of(*action).has(trait::REPEATS) ? action : std::nullopt;
        seconds_to_repeat_ = SECONDS_TO_FIRST_REPEAT;
    }
}

void Controls::set_axis(int axis, float value) {
    axes_.at(axis) = value;
    for (const int sign : {-1, 1}) {
        const Control control{Source::PadAxis, axis, sign};
        const float threshold = down_.contains(control) ? RELEASE_AT : PRESS_AT;
        set(control, value * static_cast<float>(sign) > threshold);
    }
}

void Controls::release_all(Device which) {
    lone_modifier_.reset();
    const std::size_t earlier = edges_.size();
    for (const auto& entry : std::map{down_}) {
        if (entry.first.device() == which) {
            set(entry.first, false);
        }
    }
    for (std::size_t index = earlier; index < edges_.size(); ++index) {
        edges_.at(index).forced = true;
    }
    if (which == Device::Pad) {
        axes_ = {};
    }
}

void Controls::pass(float seconds) {
    if (!repeating_ || !held(*repeating_)) {
        return;
    }
    seconds_to_repeat_ -= seconds;
    if (seconds_to_repeat_ <= 0) {
        edges_.push_back({*repeating_});
        seconds_to_repeat_ = SECONDS_BETWEEN_REPEATS;
    }
}

std::optional<ActionEdge> Controls::take_edge() {
    if (edges_.empty()) {
        return {};
    }
    const ActionEdge edge = edges_.front();
    edges_.pop_front();
    return edge;
}

bool Controls::held(Action action) const {
    return std::ranges::any_of(down_, [&](const auto& entry) { return entry.second == action; });
}

float Controls::tilt(Action action) const {
    float most = 0;
    for (const Binding& binding : bindings_->of(action)) {
        const Control& control = binding.control;
        if (!is_stick(control) || !live(row_of(action).context)) {
            continue;
        }
        const float along = axes_.at(control.code) * static_cast<float>(control.sign);
        // SDL numbers a stick's two axes 0 and 1, or 2 and 3.
        const float length = std::hypot(along, axes_.at(control.code ^ 1));
        if (const float dead = dead_zones_.at(control.code / 2); length > dead) {
            const float beyond = std::min((length - dead) / (FULL_TILT - dead), 1.0F);
            most = std::max(most, along / length * beyond);
        }
    }
    return most;
}

float Controls::button(Action action) const {
    const bool down = std::ranges::any_of(
        down_, [&](const auto& entry) { return entry.second == action && !is_stick(entry.first); });
    return down ? 1.0F : 0.0F;
}

float Controls::amount(Action action) const {
    return std::max(button(action), tilt(action));
}

Vec2 Controls::walk(Measure measure) const {
    const auto of = std::bind_front(measure, this);
    return {of(Action::StrafeRight) - of(Action::StrafeLeft),
            of(Action::Forward) - of(Action::Back)};
}

Vec2 Controls::look(Measure measure) const {
    const auto of = std::bind_front(measure, this);
    return {of(Action::TurnRight) - of(Action::TurnLeft),
            of(Action::LookUp) - of(Action::LookDown)};
}

bool Controls::pad_in_play() const {
    const auto on_pad = [](const auto& entry) { return entry.first.device() == Device::Pad; };
    return device_ == Device::Pad || std::ranges::any_of(down_, on_pad) ||
           walk(&Controls::tilt) != Vec2{} || look(&Controls::tilt) != Vec2{};
}

} // namespace blobber
