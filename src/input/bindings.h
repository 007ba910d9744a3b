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

    /// Takes the binding from every action that it would clash with, and answers which those were.
    /// It refuses to take the last key that opens the pause menu.
    Result<std::vector<Action>> add(Action action, Binding binding);

    /// Only the actions that differ from the defaults.
    [[nodiscard]] BindingTexts changes() const;
    /// Applies all that it can of stored `changes`, and says what was wrong with the rest.
    std::vector<std::string> apply(const BindingTexts& changes);

    bool operator==(const Bindings&) const = default;

private:
    std::vector<Binding>& list(Action action);
    std::vector<Action> give(Action action, Binding binding);
    [[nodiscard]] bool pause_has_a_key() const;

    std::array<std::vector<Binding>, ACTION_COUNT> lists_;
};

} // namespace blobber
