// Turns controls going down and up into actions, so that one press does one thing.
#pragma once

#include "input/bindings.h"
#include "input/menu_input.h"

#include <deque>

namespace blobber {

/// What the player's input is going to.
enum class Attention : std::uint8_t { World, WorldWithPointer, Menu };

struct ActionEdge {
    Action action{};
    /// False for a release.
    bool pressed = true;
    /// A release that the player did not make: the device or the focus was lost.
    bool forced = false;

    bool operator==(const ActionEdge&) const = default;
};

class Controls {
public:
    /// A stick or trigger is pressed past the first, until it falls back under the second.
    static constexpr float PRESS_AT = 0.5F;
    static constexpr float RELEASE_AT = 0.35F;
    /// Few sticks reach their whole travel on a diagonal.
    static constexpr float FULL_TILT = 0.95F;
    static constexpr float SECONDS_TO_FIRST_REPEAT = 0.4F;
    static constexpr float SECONDS_BETWEEN_REPEATS = 0.1F;

    /// `bindings` must outlive this, and may change meanwhile.
    explicit Controls(const Bindings& bindings) : bindings_{&bindings} {}

    /// A change releases what was pressed: only steady actions carry on without a new press.
    void attend(Attention attention);
    void listen(Listening listening);
    /// The open screen's own: Menu, or one that adds to it.
    void set_screen_context(Context context) { screen_context_ = context; }
    /// Of each stick's travel, in any direction.
    void set_dead_zones(float left, float right) { dead_zones_ = {left, right}; }
    void set(Control control, bool down);
    /// SDL's axis: from -1 to 1 for a stick, and from 0 to 1 for a trigger.
    void set_axis(int axis, float value);
    /// The releases are `forced`.
    void release_all(Device which);
    /// Repeats a held menu direction.
    void pass(float seconds);

    /// The oldest press or release not yet taken.
    [[nodiscard]] std::optional<ActionEdge> take_edge();
    /// What was pressed while listening for a binding.
    [[nodiscard]] std::optional<Binding> take_captured();
    /// Whether text is wanted, and no key that would print is down as a command.
    [[nodiscard]] bool takes_text() const;
    [[nodiscard]] bool held(Action action) const;
    /// From 0 to 1: how far a stick bound to the action is pushed beyond its dead zone.
    [[nodiscard]] float tilt(Action action) const;
    /// 1 while a key or button holds the action, and otherwise 0.
    [[nodiscard]] float button(Action action) const;
    /// The greater of those two.
    [[nodiscard]] float amount(Action action) const;
    /// One of those three.
    using Measure = float (Controls::*)(Action) const;
    /// The four actions for moving, and for looking: x to the right, y ahead or up.
    [[nodiscard]] Vec2 walk(Measure measure = &Controls::amount) const;
    [[nodiscard]] Vec2 look(Measure measure = &Controls::amount) const;
    /// Whether the pad was used last, or something on it is down or pushed.
    [[nodiscard]] bool pad_in_play() const;

    /// The one used last.
    [[nodiscard]] Device device() const { return device_; }
    void use(Device used) { device_ = used; }

private:
    [[nodiscard]] bool live(Context context) const;
    [[nodiscard]] int precedence(const ActionRow& row) const;
    [[nodiscard]] std::optional<Action> resolve(Control control) const;
    [[nodiscard]] Modifiers modifiers() const;
    void capture(Control control, bool down);
    void reassign(std::optional<Action>& slot, std::optional<Action> action);

    const Bindings* bindings_;
    Attention attention_ = Attention::Menu;
    Listening listening_ = Listening::Actions;
    Context screen_context_ = Context::Menu;
    std::array<float, 2> dead_zones_{USUAL_DEAD_ZONE, USUAL_DEAD_ZONE};
    std::optional<Binding> captured_;
    /// A modifier that is captured by itself if it comes up before anything else goes down.
    std::optional<Control> lone_modifier_;
    Device device_ = Device::Keyboard;
    /// Every control that is down, with the action that it holds.
    std::map<Control, std::optional<Action>> down_;
    std::array<float, 6> axes_{};
    std::deque<ActionEdge> edges_;
    std::optional<Action> repeating_;
    float seconds_to_repeat_{};
};

} // namespace blobber
