// Changing bindings, and storing only the changes.
#include "input/bindings.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace blobber {
namespace {

std::string must_keep(Action action, Device device) {
    const std::string_view what = device == Device::Pad ? "a pad button" : "a key";
    return action == Action::Pause
               ? fmt::format("the pause menu must keep {}", what)
               : fmt::format("the menus must keep {} for {}", what, row_of(action).name);
}

std::array<std::vector<Binding>, ACTION_COUNT> parse_defaults() {
    std::array<std::vector<Binding>, ACTION_COUNT> lists;
    for (const ActionRow& row : action_table()) {
        std::istringstream texts{std::string{row.defaults}};
        for (std::string text; texts >> text;) {
            lists.at(static_cast<std::size_t>(row.action)).push_back(Binding::parse(text).value());
        }
    }
    return lists;
}

} // namespace

std::optional<Binding> first_on(Device device, const std::vector<Binding>& bindings) {
    const auto found = std::ranges::find_if(bindings, [device](const Binding& binding) {
        return device == Device::Pad ? binding.control.device() == device
                                     : binding.control.source == Source::Key;
    });
    return found == bindings.end() ? std::nullopt : std::optional{*found};
}

Bindings::Bindings() {
    static const auto defaults = parse_defaults();
    lists_ = defaults;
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
        if (row.action != action && clash(row, row_of(action)) &&
            std::erase(list(row.action), binding) > 0) {
            losers.push_back(row.action);
        }
    }
    if (std::ranges::count(of(action), binding) == 0) {
        list(action).push_back(binding);
    }
    return losers;
}

std::optional<std::pair<Action, Device>> Bindings::stranded() const {
    for (const ActionRow& row : action_table()) {
        for (const Device device : {Device::Keyboard, Device::Pad}) {
            if (row.has(trait::ESSENTIAL) && !first_on(device, of(row.action))) {
                return std::pair{row.action, device};
            }
        }
    }
    return {};
}

Result<> Bindings::become(Bindings changed) {
    if (const auto lack = changed.stranded()) {
        return failure(
            fmt::format("{}: bind it another first", must_keep(lack->first, lack->second)));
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

void Bindings::clear(Action action, Device device) {
    const std::optional<Binding> kept =
        row_of(action).has(trait::ESSENTIAL) ? first_on(device, of(action)) : std::nullopt;
    std::erase_if(list(action), [&](const Binding& binding) {
        return binding.control.device() == device && binding != kept;
    });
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
    while (const auto lack = stranded()) {
        const auto [action, device] = *lack;
        const Binding usual = first_on(device, Bindings{}.of(action)).value();
        give(action, usual);
        faults.push_back(
            fmt::format("{}, so it has {} back", must_keep(action, device), usual.text()));
    }
    return faults;
}

} // namespace blobber
