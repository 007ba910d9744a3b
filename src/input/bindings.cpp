// Changing bindings, and storing only the changes.
#include "input/bindings.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace blobber {
namespace {

bool is_key(const Binding& binding) {
    return binding.control.source == Source::Key;
}

constexpr std::string_view PAUSE_NEEDS_A_KEY = "the pause menu must keep a key";

} // namespace

Bindings::Bindings() {
    for (const ActionRow& row : action_table()) {
        std::istringstream texts{std::string{row.defaults}};
        for (std::string text; texts >> text;) {
            list(row.action).push_back(Binding::parse(text).value());
        }
    }
}

const std::vector<Binding>& Bindings::of(Action action) const {
    return lists_.at(static_cast<std::size_t>(action));
}

std::vector<Binding>& Bindings::list(Action action) {
    return lists_.at(static_cast<std::size_t>(action));
}

std::vector<Action> Bindings::give(Action action, Binding binding) {
    std::vector<Action> losers;
    for (const ActionRow& row : action_table()) {
        if (row.action != action && clash(row.context, row_of(action).context) &&
            std::erase(list(row.action), binding) > 0) {
            losers.push_back(row.action);
        }
    }
    if (std::ranges::count(of(action), binding) == 0) {
        list(action).push_back(binding);
    }
    return losers;
}

bool Bindings::pause_has_a_key() const {
    return std::ranges::any_of(of(Action::Pause), is_key);
}

Result<std::vector<Action>> Bindings::add(Action action, Binding binding) {
    Bindings changed = *this;
    std::vector<Action> losers = changed.give(action, binding);
    if (!changed.pause_has_a_key()) {
        return failure(fmt::format("{}: bind it another first", PAUSE_NEEDS_A_KEY));
    }
    *this = std::move(changed);
    return losers;
}

BindingTexts Bindings::changes() const {
    const Bindings defaults;
    BindingTexts changed;
    for (const ActionRow& row : action_table()) {
        if (of(row.action) != defaults.of(row.action)) {
            std::ranges::transform(of(row.action), std::back_inserter(changed[std::string{row.id}]),
                                   &Binding::text);
        }
    }
    return changed;
}

std::vector<std::string> Bindings::apply(const BindingTexts& changes) {
    std::vector<std::string> faults;
    for (const auto& [id, texts] : changes) {
        const std::optional<Action> action = find_action(id);
        if (!action) {
            faults.push_back(fmt::format("there is no action '{}'", id));
            continue;
        }
        const std::vector<Binding> before = std::exchange(list(*action), {});
        for (const std::string& text : texts) {
            if (const Result<Binding> binding = Binding::parse(text)) {
                give(*action, *binding);
            } else {
                faults.push_back(fmt::format("{}: {}", id, binding.error()));
            }
        }
        if (of(*action).empty() && !texts.empty()) {
            list(*action) = before;
        }
    }
    if (!pause_has_a_key()) {
        const Binding key = Bindings{}.of(Action::Pause).front();
        give(Action::Pause, key);
        faults.push_back(fmt::format("{}, so it has {} back", PAUSE_NEEDS_A_KEY, key.text()));
    }
    return faults;
}

} // namespace blobber
