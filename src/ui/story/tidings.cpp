// Picks and words the Events that a talk shows.
#include "ui/story/tidings.h"

#include "ui/hud/sentences.h"

namespace blobber::ui {

std::optional<Message> tiding_of(const Event& event, const World& world, const Content& content) {
    const Named named{event, world, content};
    switch (event.kind) {
    case EventKind::Gain:
        return say(Tone::Good, "Gained: {}.", named.item());
    case EventKind::Parted:
        return say(Tone::Quiet, "Parted with: {}.", named.item());
    case EventKind::Experience:
        return event.target == ActorId{} ? say(Tone::Good, "Gained: {} experience.", event.amount)
                                         : worded(event, world, content);
    case EventKind::Say:
        return event.voice == Voice::Hint ? std::nullopt : worded(event, world, content);
    case EventKind::QuestBegun:
    case EventKind::QuestAdvanced:
    case EventKind::QuestDone:
        return say(Tone::Story, "{}: {}. {}", quest_news(event.kind),
                   name_in(content.quests, event.id), event.text);
    case EventKind::Learned:
    case EventKind::Improved:
    case EventKind::Heal:
    case EventKind::Revived:
    case EventKind::Afflicted:
    case EventKind::Cured:
    case EventKind::Shrine:
        return worded(event, world, content);
    default:
        return {};
    }
}

} // namespace blobber::ui
