// Turns steps and Events into things to draw, and ages them.
#include "render/scene/scene.h"

#include "render/numbers.h"
#include "sim/actor/sheet.h"

namespace blobber::render {
namespace {

constexpr float CHILL_SECONDS = 0.35F;
constexpr float SECONDS_PER_HOUR = 3600.0F;
constexpr float WAKING_SECONDS = 1.4F;
constexpr float LANTERN_METRES_PER_SECOND = 18.0F;
constexpr std::size_t MOST_FLOURISHES = 96;

} // namespace

void Scene::keep_to_level(const World& world) {
    if (memory_.level != world.level) {
        memory_ = {.level = world.level};
    }
}

void Scene::react(const Event& event, float age) {
    const auto restart = [&](ActorId actor, float Reactions::*since) {
        if (actor.is_creature()) {
            memory_.reactions[MonsterId{actor.number}].*since = age;
        }
    };
    const MonsterId id{event.actor.number};
    const MonsterTrack* before = event.actor.is_creature() ? memory_.tracks.find(id) : nullptr;
    switch (event.kind) {
    case EventKind::Attack:
        if (const auto spell = content_->spells.find(SpellId{event.id});
            spell == content_->spells.end()) {
            restart(event.actor, &Reactions::attacked);
        } else if (spell->second.rush && event.actor.is_monster()) {
            memory_.rushing.insert(id);
        } else {
            restart(event.actor, &Reactions::released);
        }
        break;
    case EventKind::Crash:
        memory_.rushing.erase(id);
        restart(event.actor, &Reactions::hit);
        break;
    case EventKind::Ambush:
        if (before != nullptr && before->hidden) {
            restart(event.actor, &Reactions::sprang);
        }
        break;
    case EventKind::Hit:
        if (event.target.is_creature()) {
            Reactions& since = memory_.reactions[MonsterId{event.target.number}];
            since.hit_before = std::exchange(since.hit, age);
            since.reeled = event.critical ? age : since.reeled;
        }
        break;
    case EventKind::Death:
        restart(event.actor, &Reactions::died);
        if (before != nullptr) {
            memory_.falls[id] = *before;
        }
        break;
    case EventKind::Summoned:
        restart(event.actor, &Reactions::summoned);
        break;
    case EventKind::Returned:
    case EventKind::Arrived:
        memory_.since_return = 0.0F;
        break;
    case EventKind::TrapFired:
    case EventKind::Fixture:
        memory_.traps[event.id] = 0.0F;
        break;
    default:
        break;
    }
}

void Scene::end_rushes(const World& world) {
    for (const MonsterId id : std::exchange(memory_.rushing, {})) {
        const Monster* monster = world.creature(ActorId::of(id));
        if (monster != nullptr && !monster->rush) {
            memory_.reactions[id].attacked = 0.0F;
        }
    }
    for (const Monster& monster : world.here().monsters) {
        if (monster.rush) {
            memory_.rushing.insert(monster.id);
        }
    }
}

void Scene::begin(Flourish flourish, const World& world) {
    std::vector<Flourish>& playing = memory_.flourishes;
    // What heals four members at once shimmers no brighter than what heals one.
    const auto same = [&](const Flourish& other) {
        return other.kind == flourish.kind && other.at == flourish.at &&
               other.age == flourish.age && other.colour == flourish.colour;
    };
    if (flourish.kind == FlourishKind::Shimmer && std::ranges::any_of(playing, same)) {
        return;
    }
    if (playing.size() == MOST_FLOURISHES) {
        playing.erase(playing.begin());
    }
    flourish.seed = ++memory_.last_seed;
    playing.push_back(flourish);
    memory_.stains.add(flourish, level_of(world, *content_), *content_);
}

void Scene::see_off(const std::vector<Servant>& present) {
    for (Servant& servant : std::exchange(memory_.servants, present)) {
        if (std::ranges::find(present, servant.id, &Servant::id) == present.end()) {
            memory_.reactions[servant.id].died = 0.0F;
            memory_.departed.push_back(std::move(servant));
        }
    }
}

/// The rules settle a member's deed at once. What comes of it is shown when the swing lands.
void Scene::follow(const World& world, const Events& events) {
    float last_wound = 0.0F;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        float age = event.kind == EventKind::Death ? last_wound : 0.0F;
        if (event.actor.is_member()) {
            if (event.kind == EventKind::Attack) {
                memory_.hands.begin(std::span{events}.subspan(index), world, *content_);
            }
            age = std::min(since_contact(event.actor.number), 0.0F);
        }
        last_wound = event.kind == EventKind::Hit ? age : last_wound;
        react(event, age);
        for (Flourish& flourish : flourishes_for(event, world, *content_)) {
            flourish.age = age;
            flourish.side =
                event.actor.is_member() ? side_of(world.party, event.actor.number) : 0.0F;
            begin(flourish, world);
        }
    }
}

void Scene::observe(const World& world, const Events& events) {
    keep_to_level(world);
    memory_.head.observe(world.party, events);
    see_off(world.here().servants);
    follow(world, events);
    memory_.hands.observe(world, *content_, picked_);
    end_rushes(world);
    // Last, since the Events ask how things were a step ago.
    memory_.tracks.observe(world, *content_);
}

void Scene::advance(const World& world, float seconds) {
    keep_to_level(world);
    seconds_ = std::fmod(seconds_ + seconds, SECONDS_PER_HOUR);
    chill_ = saturate(chill_ + (chilled_ ? seconds : -seconds) / CHILL_SECONDS);

    const float change = LANTERN_METRES_PER_SECOND * seconds;
    lantern_ = glm::clamp(static_cast<float>(party_stat(world.party, &Stats::light)),
                          lantern_ - change, lantern_ + change);

    memory_.stoop = stoop_after(memory_.stoop, world, seconds);
    memory_.hands.advance(seconds);
    memory_.stains.advance(seconds);
    const auto grow_older = [&](float& age) { age = std::min(age + seconds, LONG_AGO); };
    grow_older(memory_.since_return);
    for (Flourish& flourish : memory_.flourishes) {
        grow_older(flourish.age);
    }
    for (auto& [id, ages] : memory_.reactions) {
        for (float* age : {&ages.attacked, &ages.released, &ages.hit, &ages.died, &ages.summoned,
                           &ages.sprang, &ages.hit_before, &ages.reeled}) {
            grow_older(*age);
        }
    }
    for (auto& [name, age] : memory_.traps) {
        grow_older(age);
    }
    std::erase_if(memory_.flourishes, [](const auto& one) { return one.age >= one.life(); });
    std::erase_if(memory_.reactions, [](const auto& entry) { return entry.second == Reactions{}; });
    std::erase_if(memory_.falls,
                  [&](const auto& entry) { return !memory_.reactions.contains(entry.first); });
    std::erase_if(memory_.traps, [](const auto& entry) { return entry.second == LONG_AGO; });
    std::erase_if(memory_.departed,
                  [&](const Servant& gone) { return reactions(gone.id).died >= SERVANT_FADE; });
}

float Scene::waking() const {
    const float part = saturate(memory_.since_return / WAKING_SECONDS);
    return part * part;
}

Reactions Scene::reactions(MonsterId id) const {
    const auto found = memory_.reactions.find(id);
    return found == memory_.reactions.end() ? Reactions{} : found->second;
}

const MonsterTrack* Scene::last_alive(MonsterId id) const {
    const auto found = memory_.falls.find(id);
    return found == memory_.falls.end() ? nullptr : &found->second;
}

float Scene::since_fired(const std::string& trap) const {
    const auto found = memory_.traps.find(trap);
    return found == memory_.traps.end() ? LONG_AGO : found->second;
}

} // namespace blobber::render
