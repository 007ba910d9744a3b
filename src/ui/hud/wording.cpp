// Puts Events into sentences.
#include "ui/hud/wording.h"

#include "sim/actor/order.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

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
std::string in_sentence(std::string name) {
    if (name.starts_with("The ")) {
        name.front() = 't';
    }
    return name;
}

/// An Event with the names of those in it.
struct Named {
    const Event& event;
    /// Or the cause, where no actor did it.
    std::string actor;
    std::string target;
};

Message hit(const Named& named) {
    const Event& event = named.event;
    const Tone tone = event.target.is_member() ? Tone::Harm : Tone::Plain;
    if (named.actor.empty()) {
        return say(tone, "{} takes {} damage.", named.target, event.amount);
    }
    const bool by_actor = event.actor != ActorId{};
    return say(tone, "{} {} {} for {}.", named.actor, by_actor ? "hits" : "hurts", named.target,
               event.amount);
}

Message miss(const Named& named) {
    if (named.target.empty() && named.event.actor.is_member()) {
        return {"The party swings at the air.", Tone::Quiet, true};
    }
    if (named.target.empty()) {
        return say(Tone::Quiet, "{} swings at the air.", named.actor);
    }
    return say(Tone::Quiet, "{} misses {}.", named.actor, named.target);
}

Message drink(const Named& named, const std::string& potion) {
    if (named.event.actor == named.event.target) {
        return say(Tone::Plain, "{} drinks: {}.", named.actor, potion);
    }
    return say(Tone::Plain, "{} gives {} a drink: {}.", named.actor, named.target, potion);
}

Message gain(const Named& named, const std::string& item) {
    if (!named.target.empty()) {
        return say(Tone::Story, "{} now wields: {}.", named.target, item);
    }
    if (named.event.amount > 1) {
        return say(Tone::Story, "Found: {} ({}).", item, named.event.amount);
    }
    return say(Tone::Story, "Found: {}.", item);
}

} // namespace

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::optional<Message> worded(const Event& event, const World& world, const Content& content) {
    const Named named{event,
                      event.actor == ActorId{} ? event.text : name_of(world, content, event.actor),
                      in_sentence(name_of(world, content, event.target))};
    switch (event.kind) {
    case EventKind::Attack:
        if (!content.spells.contains({event.id})) {
            return {};
        }
        return say(Tone::Magic, "{} casts {}.", named.actor, name_in(content.spells, event.id));
    case EventKind::WindUp:
        return say(Tone::Magic, "{} prepares {}.", named.actor, name_in(content.spells, event.id));
    case EventKind::Hit:
        return hit(named);
    case EventKind::Miss:
        return miss(named);
    case EventKind::Death:
        return say(Tone::Story, "{} is slain.", named.actor);
    case EventKind::Down:
        return say(Tone::Harm, "{} falls!", named.actor);
    case EventKind::Heal:
        return say(Tone::Good, "{} regains {} health.", named.target, event.amount);
    case EventKind::Mana:
        return say(Tone::Good, "{} regains {} mana.", named.target, event.amount);
    case EventKind::Afflicted:
        return say(event.target.is_member() ? Tone::Harm : Tone::Plain, "{} is {}.", named.target,
                   name_in(content.afflictions, event.id));
    case EventKind::Drink:
        return drink(named, name_in(content.items, event.id));
    case EventKind::Wait:
        return say(Tone::Quiet, "{} waits.", named.actor);
    case EventKind::Notice:
        return say(Tone::Quiet, "{} has noticed you.", named.actor);
    case EventKind::Summoned:
        return say(Tone::Magic, "{} answers the call.", named.actor);
    case EventKind::Gain:
        return gain(named, name_in(content.items, event.id));
    case EventKind::Say:
        if (event.voice == Voice::Hint) {
            return Message{event.text, Tone::Hint};
        }
        if (event.voice != Voice::Log) {
            return {};
        }
        return Message{event.text, Tone::Story};
    case EventKind::Refused:
        return Message{event.text, Tone::Refusal, true};
    default:
        return {};
    }
}

} // namespace blobber::ui
