// What the log's sentences are built with.
#pragma once

#include "ui/hud/wording.h"

#include <fmt/format.h>

namespace blobber::ui {

using Line = std::optional<Message>;

/// The name in a table of content, or else the id itself.
template <class Table>
std::string name_in(const Table& table, const std::string& id) {
    const auto found = table.find({id});
    return found != table.end() ? found->second.name : id;
}

template <class... Values>
Message say(Tone tone, fmt::format_string<Values...> sentence, Values&&... values) {
    return {capitalised(fmt::format(sentence, std::forward<Values>(values)...)), tone};
}

/// For the middle of a sentence. say() gives the first word its capital back.
inline std::string in_sentence(std::string name) {
    if (name.starts_with("The ") || name.starts_with("A ") || name.starts_with("An ")) {
        name.front() = name.front() == 'T' ? 't' : 'a';
    }
    return name;
}

/// An Event with the names of those in it.
struct Named {
    const Event& event;
    const World& world;
    const Content& content;
    /// Or the cause, where no actor did it.
    std::string actor;
    std::string target;

    /// What befalls the party is good or bad news, and what befalls a foe is neither.
    [[nodiscard]] Tone for_target(Tone tone) const {
        return event.target.of_the_party() ? tone : Tone::Plain;
    }
    [[nodiscard]] std::string item() const {
        const std::string name = event.text.empty() ? name_in(content.items, event.id) : event.text;
        return event.amount > 1 ? fmt::format("{} ({})", name, event.amount) : name;
    }
};

/// What a monster does beyond striking, and what the party learns of it.
[[nodiscard]] Line of_a_foe(const Named& named);
/// What is said, how quests go on, and where the party comes to.
[[nodiscard]] Line of_the_story(const Named& named);

} // namespace blobber::ui
