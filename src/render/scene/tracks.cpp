// Follows monsters, shots and fixtures from step to step.
#include "render/scene/tracks.h"

#include "sim/level/fixture_use.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// The parts of what is left that are made up in each step.
constexpr float TURN_RATE = 0.2F;
constexpr float GAIT_RATE = 0.13F;
constexpr float CLIMB_RATE = 0.4F;

MonsterTrack at_rest(const Monster& monster) {
    return {monster.id, Glide<Vec3>::resting(monster.body.position), monster.facing};
}

void follow(MonsterTrack& track, const Monster& monster) {
    const Vec3 feet = monster.body.position;
    const float moved = glm::distance(flat(track.feet.now), flat(feet));
    if (moved > LONGEST_GLIDE) {
        track = at_rest(monster);
        return;
    }
    track.feet.step(at_height(flat(feet), glm::mix(track.feet.now.y, feet.y, CLIMB_RATE)));
    track.walked.step(track.walked.now + moved);
    track.gait = glm::mix(track.gait, moved > 0.0F ? 1.0F : 0.0F, GAIT_RATE);
    // Straight behind, a blend would never leave the line: begin the turn to one side.
    const bool about_turn = glm::dot(track.facing, monster.facing) < -0.9F;
    track.facing = direction_of(
        glm::mix(track.facing, about_turn ? right_of(track.facing) : monster.facing, TURN_RATE));
}

} // namespace

void Tracks::observe(const LevelState& state, const Level& level, const Content& content) {
    std::vector<MonsterTrack> creatures;
    creatures.reserve(state.monsters.size() + state.servants.size());
    const auto add = [&](const Monster& one) { follow(creatures.emplace_back(of(one)), one); };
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

MonsterTrack Tracks::of(const Monster& monster) const {
    const auto found = std::ranges::lower_bound(monsters_, monster.id, {}, &MonsterTrack::id);
    return found != monsters_.end() && found->id == monster.id ? *found : at_rest(monster);
}

ShotTrack Tracks::of(const Shot& shot) const {
    const auto found = std::ranges::lower_bound(shots_, shot.id, {}, &ShotTrack::id);
    return found != shots_.end() && found->id == shot.id
               ? *found
               : ShotTrack{shot.id, Glide<Vec3>::resting(shot.position), shot.position};
}

std::optional<Glide<float>> Tracks::openness_of(const std::string& fixture) const {
    const auto found = fixtures_.find(fixture);
    return found == fixtures_.end() ? std::nullopt : std::optional{found->second};
}

} // namespace blobber::render
