// Changing bindings, and storing only the changes.
#include "input/bindings.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace blobber {
namespace {

bool is_key(const Binding& binding) {
    return binding.control.source == Source::Key;
}

/// Without these a player could not come back to undo a binding.
constexpr std::array NEED_A_KEY{Action::Pause,    Action::MenuUp,    Action::MenuDown,
                                Action::MenuLeft, Action::MenuRight, Action::MenuAccept,
                                Action::MenuBack};

std::string needs_a_key(Action action) {
    return action == Action::Pause
               ? "the pause menu must keep a key"
               : fmt::format("the menus must keep a key for {}", row_of(action).name);
}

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

std::optional<Action> Bindings::stranded() const {
    for (const Action action : NEED_A_KEY) {
        if (std::ranges::none_of(of(action), is_key)) {
            return action;
        }
    }
    return {};
}

Result<> Bindings::become(Bindings changed) {
    if (const std::optional<Action> action = changed.stranded()) {
        return failure(fmt::format("{}: bind it another first", needs_a_key(*action)));
    }
    *this = std::move(changed);
    return {};
}

Result<std::vector<Action>> Bindings::add(Action action, Binding binding) {
    Bindings changed = *this;
    std::vector<Action> losers = changed.give(action, binding);
    return become(std::move(changed)).map([&] { return losers; });
}

Result<std::vector<Action>> Bindings::reset(Action action) {
    const Bindings defaults;
    Bindings changed = *this;
    changed.list(action).clear();
    std::set<Action> losers;
    for (const Binding& binding : defaults.of(action)) {
        const std::vector<Action> lost = changed.give(action, binding);
        losers.insert(lost.begin(), lost.end());
    }
    return become(std::move(changed)).map([&] {
        return std::vector<Action>{losers.begin(), losers.end()};
    });
}

Result<> Bindings::remove(Action action, Binding binding) {
    Bindings changed = *this;
    std::erase(changed.list(action), binding);
    return become(std::move(changed));
}

void Bindings::clear(Action action) {
    const std::vector<Binding> before = std::exchange(list(action), {});
    if (stranded() == action) {
        list(action).push_back(*std::ranges::find_if(before, is_key));
    }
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
    while (const std::optional<Action> action = stranded()) {
        const Binding key = Bindings{}.of(*action).front();
        give(*action, key);
        faults.push_back(fmt::format("{}, so it has {} back", needs_a_key(*action), key.text()));
    }
    return faults;
}

} // namespace blobber
