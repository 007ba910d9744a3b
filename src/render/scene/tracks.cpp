// Follows monsters, shots and fixtures from step to step.
#include "render/scene/tracks.h"

#include "render/numbers.h"
#include "render/scene/ground.h"
#include "sim/level/fixture_use.h"
#include "sim/monster/danger.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// The parts of what is left that are made up in each step.
constexpr float TURN_RATE = 0.2F;
constexpr float GAIT_RATE = 0.18F;
constexpr float SLOPE_RATE = 0.2F;
constexpr float CLIMB_RATE = 0.4F;
constexpr float HASTE_RATE = 0.3F;
constexpr float LANDING_RATE = 0.3F;
/// The parts of the way into a pose, or out of it, that are gone in a step.
constexpr float DROWSE_STEP = 0.07F;
constexpr float POSE_STEP = 0.12F;
constexpr float UNWINDING_STEP = 0.05F;
/// In a step: a change of height that is no slope, a move that is no jostle, and a turn, in
/// radians, that the feet must follow.
constexpr float SUDDEN_RISE = 0.07F;
constexpr float PURPOSEFUL_MOVE = 0.012F;
constexpr float SHUFFLING_TURN = 0.03F;
/// How far the body turns from what it faces toward where it goes.
constexpr float VEER = 1.2F;

void ease(float& weight, bool on, float step) {
    weight = saturate(weight + (on ? step : -step));
}

void follow_bearing(MonsterTrack& track, const Monster& monster, const Content& content,
                    Ticks now) {
    bool asleep = monster.mood == Mood::Asleep || monster.in_ambush();
    bool afraid = false;
    bool held = false;
    for (const Affliction& affliction : monster.actor.afflictions) {
        const AfflictionType& type = content.afflictions.at(affliction.type);
        asleep |= is_sleep(type);
        afraid |= type.frightens;
        held |= type.speed == 0 && !is_sleep(type);
    }
    ease(track.drowse, asleep, DROWSE_STEP);
    ease(track.fear, afraid && !asleep, POSE_STEP);
    ease(track.rigour, held, POSE_STEP);
    ease(track.stretch, track.leapt.has_value(), POSE_STEP);
    ease(track.casting, monster.wind_up.has_value(), monster.wind_up ? POSE_STEP : UNWINDING_STEP);
    track.wound = wound_up(monster, now).value_or(track.wound);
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
                          : 0.0F,
            .footing = monster.body.position.y};
}

/// A slope is followed exactly, and a ledge eased over.
void follow_ground(MonsterTrack& track, Vec3 feet, Foothold ground) {
    const float footing = feet.y + ground.lift;
    const bool sudden = std::abs(footing - track.footing) > SUDDEN_RISE;
    const float lag = track.feet.now.y - (sudden ? footing : track.footing);
    track.footing = footing;
    track.feet.step(at_height(flat(feet), footing + lag * (1.0F - CLIMB_RATE)));
    track.slope = glm::mix(track.slope, ground.slope, SLOPE_RATE);
}

/// Legs step the way that the body goes, and shuffle as it turns on the spot.
void follow_stride(MonsterTrack& track, const Monster& monster, Vec2 move) {
    const float moved = glm::length(move);
    const float forward = glm::dot(move, monster.facing) < -0.3F * moved ? -1.0F : 1.0F;
    const bool veers = moved > PURPOSEFUL_MOVE && !monster.committed();
    const Vec2 wanted =
        veers ? direction_of(monster.facing + move / moved * forward * VEER) : monster.facing;
    // Straight behind, a blend would never leave the line: begin the turn to one side.
    const bool about_turn = glm::dot(track.facing, wanted) < -0.9F;
    const Vec2 facing = direction_of(
        glm::mix(track.facing, about_turn ? right_of(track.facing) : wanted, TURN_RATE));
    const float turned = glm::distance(std::exchange(track.facing, facing), facing);
    const bool shuffles = moved == 0.0F && turned > SHUFFLING_TURN;
    track.walked.step(track.walked.now +
                      (shuffles ? turned * monster.body.radius : moved * forward));
    track.gait = glm::mix(track.gait, moved > 0.0F || shuffles || monster.rush ? 1.0F : 0.0F,
                          monster.rush ? HASTE_RATE : GAIT_RATE);
    const bool hurries = monster.rush || monster.mood == Mood::Fleeing;
    track.haste = glm::mix(track.haste, hurries ? 1.0F : 0.0F, HASTE_RATE);
}

void follow(MonsterTrack& track, const Monster& monster, const Level& level, const Content& content,
            Ticks now) {
    const Vec3 feet = monster.body.position;
    const Vec2 move = flat(feet) - flat(track.feet.now);
    if (glm::length(move) > LONGEST_GLIDE) {
        track = at_rest(monster);
        return;
    }
    follow_ground(track, feet, foothold_at(level, monster.body));
    follow_stride(track, monster, move);
    follow_leap(track, monster, content);
    follow_bearing(track, monster, content, now);
    track.hidden = monster.hidden();
}

} // namespace

std::optional<float> wound_up(const Monster& monster, Ticks now) {
    if (!monster.wind_up) {
        return std::nullopt;
    }
    const WindUp& wind_up = *monster.wind_up;
    return saturate(
        static_cast<float>((now - wind_up.since).seconds() /
                           std::max(wind_up.until - wind_up.since, ONE_TICK).seconds()));
}

void Tracks::observe(const World& world, const Content& content) {
    const LevelState& state = world.here();
    const Level& level = level_of(world, content);
    std::vector<MonsterTrack> creatures;
    creatures.reserve(state.monsters.size() + state.servants.size());
    const auto add = [&](const Monster& one) {
        follow(creatures.emplace_back(of(one)), one, level, content, world.now);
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
