// Which bindings each action has now.
#pragma once

#include "input/actions.h"
#include "input/binding.h"

#include <array>
#include <map>
#include <utility>
#include <vector>

namespace blobber {

/// Bindings as text, by action id.
using BindingTexts = std::map<std::string, std::vector<std::string>>;

/// The first key, or the first pad binding. The mouse does not count, since a player may have none.
[[nodiscard]] std::optional<Binding> first_on(Device device, const std::vector<Binding>& bindings);

class Bindings {
public:
    /// The table's defaults.
    Bindings();

    [[nodiscard]] const std::vector<Binding>& of(Action action) const;

    // Each of these refuses to take the last key, or the last pad binding, of an essential action.

    /// Takes the binding from every action that it would clash with, and answers which those were.
    Result<std::vector<Action>> add(Action action, Binding binding);
    /// Gives the action its defaults, and answers which actions lost one of those.
    Result<std::vector<Action>> reset(Action action);
    Result<> remove(Action action, Binding binding);
    /// Takes those on one device, but leaves an essential action its first key or pad binding.
    void clear(Action action, Device device);
    void reset_all() { *this = {}; }

    /// Only the actions that differ from the defaults.
    [[nodiscard]] BindingTexts changes() const;
    /// Applies all that it can of stored `changes`, and says what was wrong with the rest.
    std::vector<std::string> apply(const BindingTexts& changes);

    bool operator==(const Bindings&) const = default;

private:
    std::vector<Binding>& list(Action action);
    std::vector<Action> give(Action action, Binding binding);
    /// An essential action, and the device on which it cannot be reached.
    [[nodiscard]] std::optional<std::pair<Action, Device>> stranded() const;
    Result<> become(Bindings changed);

    std::array<std::vector<Binding>, ACTION_COUNT> lists_;
};

} // namespace blobber
