// What the message log says about each Event.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber::ui {

/// The text of a Hint is a template.
enum class Tone : std::uint8_t { Plain, Quiet, Harm, Good, Magic, Story, Refusal, Hint };

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    /// A held key can make any number of it, between other lines.
    bool floods = false;
    bool operator==(const Message&) const = default;
};

/// Nothing for an Event that is only seen or heard, or is shown elsewhere.
[[nodiscard]] std::optional<Message> worded(const Event& event, const World& world,
                                            const Content& content);

/// With a capital, if it begins with a plain Latin letter.
[[nodiscard]] std::string capitalised(std::string text);

} // namespace blobber::ui
