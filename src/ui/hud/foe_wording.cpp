// Puts monsters' tactics, and what the party learns of them, into sentences.
#include "ui/hud/sentences.h"
#include "ui/tips/foe_words.h"

namespace blobber::ui {
namespace {

/// The rules give this, and then the summoner's name, as the cause.
constexpr std::string_view SUMMONERS_FALL = "The fall of ";

Message lore(const Named& named) {
    const Event& event = named.event;
    const std::string type = name_in(named.content.monsters, event.id);
    if (!named.content.elements.contains({event.text})) {
        return say(Tone::Story, "The bestiary now tells all about {}.", in_sentence(type));
    }
    const std::string_view verb = event.amount < 0                 ? "is weak to"
                                  : event.amount < WHOLLY_RESISTED ? "resists"
                                                                   : "is immune to";
    return say(Tone::Story, "{} {} {}.", type, verb, harm_text(named.content, {event.text}));
}

Message alarm(const Named& named) {
    const int roused = named.event.amount;
    return roused > 0 ? say(Tone::Harm, "{} raises the alarm, and {} more {} coming!", named.actor,
                            roused, roused > 1 ? "are" : "is")
                      : say(Tone::Quiet, "{} calls for help, and none comes.", named.actor);
}

/// One that may come every second is counted on its last line.
Message repeating(Message message) {
    message.floods = true;
    return message;
}

Line befalls_a_foe(const Named& named) {
    const Event& event = named.event;
    switch (event.kind) {
    case EventKind::Spotted:
        return say(Tone::Story, "{} spots {} lying in wait.", named.actor, named.target);
    case EventKind::Studied:
        return say(Tone::Plain, "{} studies {}.", named.actor, named.target);
    case EventKind::Staggered:
        return event.id.empty() ? Line{}
                                : say(Tone::Good, "{}'s {} is broken!", named.target,
                                      name_in(named.content.spells, event.id));
    case EventKind::Heal:
        return event.actor.is_monster() && event.actor != event.target
                   ? say(Tone::Magic, "{} heals {} for {}.", named.actor, named.target,
                         event.amount)
                   : repeating(
                         say(Tone::Plain, "{} regains {} health.", named.target, event.amount));
    case EventKind::Hit:
        if (falls_with_summoner(event)) {
            return repeating(say(Tone::Story, "{} falls with {}.", named.target,
                                 in_sentence(event.text.substr(SUMMONERS_FALL.size()))));
        }
        return event.actor == event.target
                   ? repeating(say(Tone::Plain, "{} takes {} damage.", named.target, event.amount))
                   : Line{};
    default:
        return {};
    }
}

} // namespace

bool falls_with_summoner(const Event& event) {
    return event.kind == EventKind::Hit && event.target.is_monster() && event.actor == ActorId{} &&
           event.text.starts_with(SUMMONERS_FALL);
}

Line of_a_foe(const Named& named) {
    const Event& event = named.event;
    switch (event.kind) {
    case EventKind::Ambush:
        return repeating(say(Tone::Harm, "{} springs from hiding!", named.actor));
    case EventKind::Fled:
        return say(Tone::Harm, "{} runs for help!", named.actor);
    case EventKind::Alarm:
        return alarm(named);
    case EventKind::Crash:
        return say(Tone::Good, "{} crashes headlong!", named.actor);
    case EventKind::Phase:
        return event.text.empty() ? say(Tone::Harm, "{} changes its ways.", named.actor)
                                  : Message{event.text, Tone::Harm};
    case EventKind::Lore:
        return lore(named);
    default:
        return event.target.is_monster() ? befalls_a_foe(named) : Line{};
    }
}

} // namespace blobber::ui
