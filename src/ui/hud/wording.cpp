// Puts Events into sentences.
#include "ui/hud/wording.h"

#include "sim/actor/order.h"
#include "ui/hud/purse.h"
#include "ui/hud/sentences.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

Line attack(const Named& named) {
    const auto spell = named.content.spells.find({named.event.id});
    if (spell == named.content.spells.end() || spell->first == named.content.rules.guard) {
        return {};
    }
    const bool ability = spell->second.school.empty() && (named.event.actor.is_member() ||
                                                          spell->second.strike.look == Look::Plain);
    return say(Tone::Magic, "{} {} {}.", named.actor, ability ? "uses" : "casts",
               spell->second.name);
}

Message hit(const Named& named) {
    const Event& event = named.event;
    const Tone tone = named.for_target(Tone::Harm);
    if (named.actor.empty()) {
        return say(tone, "{} takes {} damage.", named.target, event.amount);
    }
    if (event.critical) {
        return say(tone, "{} hits {} critically for {}!", named.actor, named.target, event.amount);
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

Message death(const Named& named) {
    if (named.event.actor.is_member()) {
        return say(Tone::Harm, "{} dies!", named.actor);
    }
    return named.event.actor.is_servant() ? say(Tone::Quiet, "{} fades away.", named.actor)
                                          : say(Tone::Story, "{} is slain.", named.actor);
}

/// An affliction that comes or goes. Falling, dying and rising again have their own Events.
Line affliction(const Named& named) {
    const Event& event = named.event;
    const auto type = named.content.afflictions.find({event.id});
    if (type == named.content.afflictions.end() || type->first == named.content.rules.dead ||
        type->first == named.content.rules.unconscious) {
        return {};
    }
    if (event.kind == EventKind::Resisted) {
        return say(Tone::Quiet, "{} resists, and is not {}.", named.target, type->second.name);
    }
    const bool cured = event.kind == EventKind::Cured;
    const std::string state = (cured ? "no longer " : "") + type->second.name;
    const Tone tone = cured != type->second.helpful ? Tone::Good : Tone::Harm;
    Message message = say(named.for_target(tone), "{} is {}.", named.target, state);
    if (event.target.is_member()) {
        message.listed = {"", named.target, " are " + state + '.'};
    }
    return message;
}

Message drink(const Named& named) {
    const std::string potion = name_in(named.content.items, named.event.id);
    if (named.event.actor == named.event.target) {
        return say(Tone::Plain, "{} drinks: {}.", named.actor, potion);
    }
    return say(Tone::Plain, "{} gives {} a drink: {}.", named.actor, named.target, potion);
}

Line items(const Named& named, Tone tone, const std::string& lead) {
    if (goes_in_purse(named.content, named.event)) {
        return {};
    }
    return Message{lead + named.item() + '.', tone, false, Listed{lead, named.item(), "."}};
}

Line dressed(const Named& named) {
    if (named.event.id.empty()) {
        return {};
    }
    return say(Tone::Quiet, "{} equips: {}.", named.actor,
               name_in(named.content.items, named.event.id));
}

Message improved(const Named& named) {
    const Event& event = named.event;
    return event.amount > 0
               ? say(Tone::Good, "{} raises {} to {}.", named.actor, event.text, event.amount)
               : say(Tone::Story, "{} is promoted to {}!", named.actor, event.text);
}

Message spotted(const Named& named) {
    const std::string thing = in_sentence(named.event.text);
    return say(Tone::Story, "{} spots {}{}.", named.actor, thing == named.event.text ? "the " : "",
               thing);
}

Line of_a_fight(const Named& named) {
    const Event& event = named.event;
    switch (event.kind) {
    case EventKind::Attack:
        return attack(named);
    case EventKind::WindUp:
        return say(Tone::Magic, "{} prepares {}.", named.actor,
                   name_in(named.content.spells, event.id));
    case EventKind::Hit:
        return hit(named);
    case EventKind::Miss:
        return miss(named);
    case EventKind::Block:
        return say(Tone::Quiet, "{} blocks {}.", named.target, in_sentence(named.actor));
    case EventKind::Staggered:
        return say(named.for_target(Tone::Harm), "{} staggers.", named.target);
    case EventKind::Death:
        return death(named);
    case EventKind::Down:
        return say(Tone::Harm, "{} falls!", named.actor);
    case EventKind::Revived:
        return say(Tone::Good, "{} lives again.", named.target);
    case EventKind::Heal:
        return say(named.for_target(Tone::Good), "{} regains {} health.", named.target,
                   event.amount);
    case EventKind::Mana:
        return say(Tone::Good, "{} regains {} mana.", named.target, event.amount);
    case EventKind::Afflicted:
    case EventKind::Resisted:
    case EventKind::Cured:
        return affliction(named);
    case EventKind::RankChanged:
        return say(Tone::Plain, "{} steps to the {} rank.", named.actor,
                   named.world.party.members.at(event.actor.number).rank == Rank::Front ? "front"
                                                                                        : "back");
    case EventKind::Drink:
        return drink(named);
    case EventKind::Wait:
        return say(Tone::Quiet, "{} waits.", named.actor);
    case EventKind::Notice:
        return say(Tone::Quiet, "{} has noticed you.", named.actor);
    case EventKind::Summoned:
        // One that is mustered may be out of sight, and its level has its own words for it.
        return event.id.empty() ? say(Tone::Magic, "{} answers the call.", named.actor) : Line{};
    default:
        return {};
    }
}

Line of_the_journey(const Named& named) {
    const Event& event = named.event;
    switch (event.kind) {
    case EventKind::Spotted:
        return spotted(named);
    case EventKind::Disarmed:
        return say(Tone::Good, "{} disarms the trap.", named.actor);
    case EventKind::Gain:
        return items(named, Tone::Story, "Gained: ");
    case EventKind::Parted:
        return items(named, Tone::Quiet, "Parted with: ");
    case EventKind::Dressed:
        return dressed(named);
    case EventKind::Experience:
        // What all earn together shows beside the purse.
        return named.target.empty()
                   ? Line{}
                   : say(Tone::Good, "{} earns {} experience.", named.target, event.amount);
    case EventKind::Improved:
        return improved(named);
    case EventKind::Learned:
        return say(Tone::Magic, "{} learns {}.", named.actor,
                   name_in(named.content.spells, event.id));
    case EventKind::Shrine:
        return Message{"If the party falls, it will wake here.", Tone::Story};
    case EventKind::Returned:
        return Message{"The party is back at its shrine.", Tone::Story};
    case EventKind::Recovered:
        return event.amount > 0
                   ? say(Tone::Story, "The party recovers the {} experience that it dropped.",
                         event.amount)
                   : Message{"The party recovers what it dropped.", Tone::Story};
    case EventKind::Rested:
        return Message{"The party wakes rested, and the hourglass is full.", Tone::Good};
    case EventKind::Rose:
        return Message{event.text, Tone::Story};
    case EventKind::Rewound:
        return say(Tone::Magic, "The sand runs back. {} chooses again.", named.actor);
    case EventKind::Refused:
        return Message{event.text, Tone::Refusal, true};
    default:
        return {};
    }
}

} // namespace

Tint tint_of(Tone tone) {
    constexpr std::array TINTS{tint::BONE,  tint::MUTED, tint::HARM,  tint::HEALING,
                               tint::MAGIC, tint::GOLD,  tint::FLAME, tint::GOLD};
    return TINTS.at(static_cast<std::size_t>(tone));
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string counted(const std::string& text, int times) {
    return times > 1 ? fmt::format("{} ×{}", text, times) : text;
}

std::optional<Message> worded(const Event& event, const World& world, const Content& content,
                              const ServantNames& servants) {
    const auto name = [&](ActorId actor) {
        return servants.contains(actor) ? servants.at(actor) : name_of(world, content, actor);
    };
    const Named named{
        event, world, content, event.actor == ActorId{} ? event.text : name(event.actor),
        event.target.is_member() ? name(event.target) : in_sentence(name(event.target))};
    Line line = of_a_foe(named);
    line = line ? line : of_a_fight(named);
    line = line ? line : of_the_story(named);
    return line ? line : of_the_journey(named);
}

} // namespace blobber::ui
