// Follows monsters, shots and fixtures from step to step.
#include "render/scene/tracks.h"

#include "sim/level/fixture_use.h"
#include "sim/monster/danger.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// The parts of what is left that are made up in each step.
constexpr float TURN_RATE = 0.2F;
constexpr float GAIT_RATE = 0.13F;
constexpr float CLIMB_RATE = 0.4F;
constexpr float HASTE_RATE = 0.3F;
constexpr float LANDING_RATE = 0.3F;
/// The part of the way between waking and sleep that is gone in a step.
constexpr float DROWSE_STEP = 0.07F;

bool slumbers(const Monster& monster, const Content& content) {
    return monster.mood == Mood::Asleep || monster.in_ambush() ||
           std::ranges::any_of(monster.actor.afflictions, [&](const Affliction& affliction) {
               return is_sleep(content.afflictions.at(affliction.type));
           });
}

/// A leap is drawn to come down where its blow would fall on a party that has not moved.
void follow_leap(MonsterTrack& track, const Monster& monster, const Content& content) {
    const Spell* spell = monster.rush ? &content.spells.at(monster.rush->spell) : nullptr;
    if (spell == nullptr || spell->rush->arc <= 0.0F) {
        track.leapt.reset();
        track.lift.step(track.lift.now * (1.0F - LANDING_RATE));
        return;
    }
    const float length = monster.rush->length;
    const float flight = std::max({length - rush_reach(monster, *spell), length / 2, 0.1F});
    const float part = std::min(monster.rush->run / flight, 1.0F);
    track.leapt = part;
    track.lift.step(4 * spell->rush->arc * part * (1.0F - part));
}

MonsterTrack at_rest(const Monster& monster) {
    return {.id = monster.id,
            .feet = Glide<Vec3>::resting(monster.body.position),
            .facing = monster.facing,
            .drowse = monster.mood == Mood::Asleep || monster.in_ambush() || !monster.actor.up()
                          ? 1.0F
                          : 0.0F};
}

void follow(MonsterTrack& track, const Monster& monster, const Content& content) {
    const Vec3 feet = monster.body.position;
    const float moved = glm::distance(flat(track.feet.now), flat(feet));
    if (moved > LONGEST_GLIDE) {
        track = at_rest(monster);
        return;
    }
    track.feet.step(at_height(flat(feet), glm::mix(track.feet.now.y, feet.y, CLIMB_RATE)));
    track.walked.step(track.walked.now + moved);
    track.gait = glm::mix(track.gait, moved > 0.0F || monster.rush ? 1.0F : 0.0F,
                          monster.rush ? HASTE_RATE : GAIT_RATE);
    const bool hurries = monster.rush || monster.mood == Mood::Fleeing;
    track.haste = glm::mix(track.haste, hurries ? 1.0F : 0.0F, HASTE_RATE);
    track.drowse = std::clamp(
        track.drowse + (slumbers(monster, content) ? DROWSE_STEP : -DROWSE_STEP), 0.0F, 1.0F);
    track.hidden = monster.hidden();
    follow_leap(track, monster, content);
    // Straight behind, a blend would never leave the line: begin the turn to one side.
    const bool about_turn = glm::dot(track.facing, monster.facing) < -0.9F;
    track.facing = direction_of(
        glm::mix(track.facing, about_turn ? right_of(track.facing) : monster.facing, TURN_RATE));
}

} // namespace

void Tracks::observe(const LevelState& state, const Level& level, const Content& content) {
    std::vector<MonsterTrack> creatures;
    creatures.reserve(state.monsters.size() + state.servants.size());
    const auto add = [&](const Monster& one) {
        follow(creatures.emplace_back(of(one)), one, content);
    };
    std::ranges::for_each(state.monsters, add);
    std::ranges::for_each(state.servants, add);
    std::ranges::inplace_merge(creatures, creatures.begin() + std::ssize(state.monsters), {},
                               &MonsterTrack::id);
    monsters_ = std::move(creatures);

    std::vector<ShotTrack> shots;
    shots.reserve(state.shots.size());
    for (const Shot& shot : state.shots) {
        shots.emplace_back(of(shot)).position.step(shot.position);
    }
    std::ranges::sort(shots, {}, &ShotTrack::id);
    shots_ = std::move(shots);

    for (const auto& [name, fixture] : level.fixtures) {
        const float open = openness(state.fixtures.at(name), content.props.at(fixture.type));
        fixtures_.try_emplace(name, Glide<float>::resting(open)).first->second.step(open);
    }
}

const MonsterTrack* Tracks::find(MonsterId id) const {
    const auto found = std::ranges::lower_bound(monsters_, id, {}, &MonsterTrack::id);
    return found != monsters_.end() && found->id == id ? &*found : nullptr;
}

MonsterTrack Tracks::of(const Monster& monster) const {
    const MonsterTrack* found = find(monster.id);
    return found != nullptr ? *found : at_rest(monster);
}

ShotTrack Tracks::of(const Shot& shot) const {
    const auto found = std::ranges::lower_bound(shots_, shot.id, {}, &ShotTrack::id);
    return found != shots_.end() && found->id == shot.id
               ? *found
               : ShotTrack{shot.id, Glide<Vec3>::resting(shot.position)};
}

std::optional<Glide<float>> Tracks::openness_of(const std::string& fixture) const {
    const auto found = fixtures_.find(fixture);
    return found == fixtures_.end() ? std::nullopt : std::optional{found->second};
}

} // namespace blobber::render
