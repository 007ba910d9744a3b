// What the message log says about each Event.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"
#include "ui/kit/style.h"

namespace blobber::ui {

/// The text of a Hint is a template.
enum class Tone : std::uint8_t { Plain, Quiet, Harm, Good, Magic, Story, Refusal, Hint };
[[nodiscard]] Tint tint_of(Tone tone);

/// Messages that come at once and differ only in `thing` make one line, which lists the things.
struct Listed {
    std::string before;
    std::string thing;
    std::string after;
    bool operator==(const Listed&) const = default;
};

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    /// A held key can make any number of it, between other lines.
    bool floods = false;
    std::optional<Listed> listed;
    bool operator==(const Message&) const = default;
};

/// A servant leaves no body, so once it is gone the World cannot name it.
using ServantNames = std::map<ActorId, std::string>;

/// Nothing for an Event that is only seen or heard, or is shown elsewhere.
[[nodiscard]] std::optional<Message> worded(const Event& event, const World& world,
                                            const Content& content,
                                            const ServantNames& servants = {});

/// `Asha: “Mind the step.”`
[[nodiscard]] Message quotation(const std::string& speaker, const std::string& words);

/// "New quest", "Quest done"; empty for a kind that is not about a quest.
[[nodiscard]] std::string_view quest_news(EventKind kind);

/// Whether it is the Hit that ends a summoned monster as its summoner dies.
[[nodiscard]] bool falls_with_summoner(const Event& event);

/// With a capital, if it begins with a plain Latin letter.
[[nodiscard]] std::string capitalised(std::string text);

/// "Arrow ×3", and for one the text alone.
[[nodiscard]] std::string counted(const std::string& text, int times);

} // namespace blobber::ui
