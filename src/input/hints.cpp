// Expands hint templates.
#include "input/hints.h"

#include <algorithm>

namespace blobber {
namespace {

/// Unlike `first_on`, it counts the mouse.
const Binding* shown_on(const std::vector<Binding>& list, Device device) {
    const auto found = std::ranges::find_if(
        list, [&](const Binding& binding) { return binding.control.device() == device; });
    return found == list.end() ? nullptr : &*found;
}

/// "LB ↑" or "LB + X"; empty unless the pad is in use and the wheel has the action.
std::string way_by_wheel(const Hints& hints, Action action) {
    constexpr std::array<const char*, WHEEL_ACTIONS.size()> ARROWS{" ↑", " ↗", " →", " ↘",
                                                                   " ↓", " ↙", " ←", " ↖"};
    const Binding* opener = shown_on(hints.bindings->of(Action::Wheel), Device::Pad);
    if (hints.device != Device::Pad || opener == nullptr) {
        return {};
    }
    if (const auto* place = std::ranges::find(WHEEL_ACTIONS, action);
        place != WHEEL_ACTIONS.end()) {
        return opener->label(hints.style) + ARROWS.at(place - WHEEL_ACTIONS.begin());
    }
    const auto* shortcut = std::ranges::find(WHEEL_SHORTCUTS, action, &WheelShortcut::fires);
    const Binding* button = shortcut != WHEEL_SHORTCUTS.end()
                                ? shown_on(hints.bindings->of(shortcut->button), Device::Pad)
                                : nullptr;
    return button != nullptr ? opener->label(hints.style) + " + " + button->label(hints.style) : "";
}

void add_words(std::vector<HintPart>& parts, std::string_view words) {
    if (words.empty()) {
        return;
    }
    if (parts.empty() || parts.back().is_cap) {
        parts.emplace_back();
    }
    parts.back().text += words;
}

} // namespace

bool Hints::bound(Action action) const {
    return shown_on(bindings->of(action), device) != nullptr ||
           !way_by_wheel(*this, action).empty();
}

std::string Hints::label(Action action) const {
    const std::vector<Binding>& list = bindings->of(action);
    if (const Binding* binding = shown_on(list, device)) {
        return binding->label(style);
    }
    if (std::string way = way_by_wheel(*this, action); !way.empty()) {
        return way;
    }
    return list.empty() ? "unbound" : list.front().label(style);
}

std::vector<HintPart> Hints::parts(std::string_view hint) const {
    std::vector<HintPart> found;
    while (!hint.empty()) {
        const bool is_cap = hint.starts_with("[{");
        const std::string_view opening = is_cap ? "[{" : "{";
        const std::string_view closing = is_cap ? "}]" : "}";
        const std::size_t end = hint.starts_with(opening) ? hint.find(closing) : hint.npos;
        const std::optional<Action> action =
            end == hint.npos ? std::nullopt
                             : find_action(hint.substr(opening.size(), end - opening.size()));
        if (!action) {
            add_words(found, hint.substr(0, 1));
        } else if (is_cap) {
            found.push_back({label(*action), true});
        } else {
            add_words(found, label(*action));
        }
        hint.remove_prefix(action ? end + closing.size() : 1);
    }
    return found;
}

std::string Hints::expand(std::string_view hint) const {
    std::string text;
    for (const HintPart& part : parts(hint)) {
        text += part.is_cap ? "[" + part.text + "]" : part.text;
    }
    return text;
}

} // namespace blobber
