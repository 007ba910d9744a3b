#include "sim/story/talk.h"

#include "base/sorted.h"
#include "sim/combat/effects.h"
#include "sim/level/fixture_use.h"

#include <algorithm>

namespace blobber {
namespace {

bool is_offered(const World& world, const PersonId& id, const Person& person, const Topic& topic) {
    const bool asked = has_asked(world, id, topic.id);
    if (!all_hold(world, topic.when) || (asked && !topic.effects.empty() && !topic.again)) {
        return false;
    }
    if (topic.after.empty()) {
        return true;
    }
    const bool chosen = std::ranges::find(person.topics, topic.after, &Topic::id)->choice &&
                        std::ranges::any_of(person.topics, [&](const Topic& other) {
                            return other.after == topic.after && has_asked(world, id, other.id);
                        });
    return has_asked(world, id, topic.after) && !chosen;
}

const PersonId& person_at(const World& world, const Content& content, const FixtureId& fixture) {
    return level_of(world, content).fixtures.at(fixture.text).person;
}

/// Null if it is not on offer.
const Topic* topic_asked(const World& world, const Content& content, const command::Ask& ask) {
    const PersonId& id = person_at(world, content, ask.person);
    for (const Topic* topic :
         id.empty() ? std::vector<const Topic*>{} : topics_of(world, content, id)) {
        if (topic->id == ask.topic) {
            return topic;
        }
    }
    return nullptr;
}

} // namespace

const std::string& greeting_of(const World& world, const Person& person) {
    return std::ranges::find_if(
               person.greetings,
               [&](const Greeting& greeting) { return all_hold(world, greeting.when); })
        ->text;
}

bool has_asked(const World& world, const PersonId& person, const std::string& topic) {
    return std::ranges::binary_search(world.said, part_id(person.text, topic));
}

std::vector<const Topic*> topics_of(const World& world, const Content& content,
                                    const PersonId& id) {
    const Person& person = content.people.at(id);
    std::vector<const Topic*> topics;
    for (const Topic& topic : person.topics) {
        if (is_offered(world, id, person, topic)) {
            topics.push_back(&topic);
        }
    }
    return topics;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Ask& ask) {
    if (auto away = refusal(world, content, command::Use{ask.person})) {
        return away;
    }
    const Topic* topic = topic_asked(world, content, ask);
    if (topic == nullptr) {
        return Refusal{"There is nothing to be said about that."};
    }
    if (!all_hold(world, topic->needs)) {
        return Refusal{topic->refusal};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Ask& ask) {
    World& world = scene.world;
    const Topic& topic = *topic_asked(world, scene.content, ask);
    const PersonId& person = person_at(world, scene.content, ask.person);
    const std::string id = part_id(person.text, topic.id);
    add_sorted(world.said, id);
    scene.emit({.kind = EventKind::Answered,
                .position = world.party.eye(),
                .id = id,
                .text = topic.answer});
    apply_effects(scene, topic.effects,
                  {.cause = scene.content.people.at(person).name,
                   .position = scene.level.fixtures.at(ask.person.text).at});
}

ActorId speaker_of(const Party& party, const effect::Say& remark) {
    const auto count = static_cast<int>(party.members.size());
    ActorId speaker;
    for (int offset = 0; offset < count; ++offset) {
        const Slot slot = static_cast<int>((remark.text.size() + offset) % count);
        const Member& member = party.members[slot];
        if (member.actor.health > 0 && (speaker == ActorId{} || member.calling == remark.by)) {
            speaker = ActorId::of(slot);
        }
    }
    return speaker;
}

} // namespace blobber
