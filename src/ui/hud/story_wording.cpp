// The log's sentences for what is said, for quests and for waystones.
#include "ui/hud/sentences.h"

namespace blobber::ui {
namespace {

Line spoken(const Named& named) {
    const Event& event = named.event;
    switch (event.voice) {
    case Voice::Hint:
        return Message{event.text, Tone::Hint};
    case Voice::Log:
        return Message{event.text, Tone::Story};
    case Voice::Remark:
        return event.actor.is_member() ? Line{quotation(named.actor, event.text)} : Line{};
    default:
        return {};
    }
}

} // namespace

Message quotation(const std::string& speaker, const std::string& words) {
    return {fmt::format("{}: “{}”", speaker, words), Tone::Plain};
}

std::string_view quest_news(EventKind kind) {
    switch (kind) {
    case EventKind::QuestBegun:
        return "New quest";
    case EventKind::QuestAdvanced:
        return "Quest goes on";
    case EventKind::QuestDone:
        return "Quest done";
    default:
        return {};
    }
}

Line of_the_story(const Named& named) {
    const Event& event = named.event;
    if (const std::string_view news = quest_news(event.kind); !news.empty()) {
        return say(Tone::Story, "{}: {}.", news, name_in(named.content.quests, event.id));
    }
    if (event.kind == EventKind::Waystone && event.amount > 0) {
        return Message{"The waystone will know you now.", Tone::Magic};
    }
    return event.kind == EventKind::Say ? spoken(named) : Line{};
}

} // namespace blobber::ui
