// Which bindings each action has now.
#pragma once

#include "input/actions.h"
#include "input/binding.h"

#include <array>
#include <map>
#include <vector>

namespace blobber {

/// Bindings as text, by action id.
using BindingTexts = std::map<std::string, std::vector<std::string>>;

class Bindings {
public:
    /// The table's defaults.
    Bindings();

    [[nodiscard]] const std::vector<Binding>& of(Action action) const;

    // Each of these refuses to take the last key that opens the pause menu or works a menu.

    /// Takes the binding from every action that it would clash with, and answers which those were.
    Result<std::vector<Action>> add(Action action, Binding binding);
    /// Gives the action its defaults, and answers which actions lost one of those.
    Result<std::vector<Action>> reset(Action action);
    Result<> remove(Action action, Binding binding);
    /// Leaves an action that must keep a key its first.
    void clear(Action action);
    void reset_all() { *this = {}; }

    /// Only the actions that differ from the defaults.
    [[nodiscard]] BindingTexts changes() const;
    /// Applies all that it can of stored `changes`, and says what was wrong with the rest.
    std::vector<std::string> apply(const BindingTexts& changes);

    bool operator==(const Bindings&) const = default;

private:
    std::vector<Binding>& list(Action action);
    std::vector<Action> give(Action action, Binding binding);
    /// An action that must keep a key and has none.
    [[nodiscard]] std::optional<Action> stranded() const;
    Result<> become(Bindings changed);

    std::array<std::vector<Binding>, ACTION_COUNT> lists_;
};

} // namespace blobber
