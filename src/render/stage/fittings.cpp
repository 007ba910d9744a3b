// Doors, chests, levers, lifts and traps, each as far open as it is.
#include "render/numbers.h"
#include "render/stage/stage.h"
#include "sim/level/fixture_use.h"
#include "sim/story/conditions.h"

namespace blobber::render {
namespace {

/// How far a door's leaf may swing outside the model's bounds at rest.
constexpr float SWING = 1.4F;

float fixture_openness(const Stage& stage, const Fitting& fitting) {
    // What has no position to keep, such as a bell, plays its clip once.
    if (stage.content.props.at(fitting.fixture->type).role == Role::Fixture &&
        !stage.world.here().fixtures.at(fitting.name).open) {
        const float length = fitting.model->seconds_of("open");
        const float age = stage.scene.since_fired(fitting.name);
        return age < length ? age / length : 0.0F;
    }
    if (const auto glide = stage.scene.tracks().openness_of(fitting.name)) {
        return glide->at(stage.view.blend);
    }
    return openness(stage.world.here().fixtures.at(fitting.name),
                    stage.content.props.at(fitting.fixture->type));
}

/// It springs, holds and sinks back; while it warns, it trembles and its embers flare.
float trap_openness(Stage& stage, const Fitting& fitting) {
    if (stage.world.here().traps.at(fitting.name).disarmed) {
        return 0.0F;
    }
    const float age = stage.scene.since_fired(fitting.name);
    const float sprung = saturate(age / 0.07F) * (1.0F - glm::smoothstep(0.6F, 1.2F, age));
    const bool warns = stage.world.here().traps.at(fitting.name).fires_at.has_value();
    const float tremble = 0.5F + 0.5F * std::sin(stage.scene.seconds() * 45);
    const Colour hue = hue_of(stage.content.traps.at(fitting.trap->type).strike.colour);
    if (hue != Colour{}) {
        const float heat = warns ? 2.5F + tremble : 0.35F;
        stage.sprites.stain(raised(fitting.at, 0.07F), {0.9F, 0, 0}, {0, 0, 0.9F},
                            deepened(hue) * heat, 0.0F);
        for (int ember = 0; ember < (warns ? 24 : 5); ++ember) {
            const float risen = glm::fract(stage.scene.seconds() * 0.6F + chance(ember));
            stage.sprites.glow(fitting.at + at_height(flat(scatter(ember, 3)) * 0.5F, risen * 1.1F),
                               0.025F, deepened(hue) * 8.0F * (1.0F - risen));
        }
        if (warns) {
            stage.lights.push_back({raised(fitting.at, 0.4F), hue * heat, 4.0F});
        }
    }
    return std::max(sprung, warns ? 0.1F + 0.06F * tremble : 0.0F);
}

/// Somebody to talk to turns toward a party that comes near, but never right round.
float yaw_toward(const Fitting& fitting, Vec3 eye) {
    constexpr Vec2 NOTICE{4.5F, 2.2F};
    constexpr float FARTHEST_TURN = 75.0F;
    if (fitting.fixture == nullptr || fitting.fixture->person.empty()) {
        return fitting.yaw;
    }
    const Vec2 way = flat(eye - fitting.at);
    const float turn = wrap_degrees(yaw_of(way) - fitting.yaw);
    const float heed = 1.0F - glm::smoothstep(NOTICE.y, NOTICE.x, glm::length(way));
    // It falls to nothing straight behind them, so that it never jumps from side to side.
    const float most = std::min(FARTHEST_TURN, 180.0F - std::abs(turn));
    return fitting.yaw + heed * std::clamp(turn, -most, most);
}

} // namespace

std::vector<Fitting> find_fittings(const Level& level, const Content& content, const Art& art) {
    std::vector<Fitting> fittings;
    for (const auto& [name, fixture] : level.fixtures) {
        const Model& model = art.model(content.props.at(fixture.type).model);
        fittings.push_back({&model, fixture.at, fixture.yaw, name, &fixture, nullptr});
    }
    for (const auto& [name, trap] : level.traps) {
        if (const ModelId& model = content.traps.at(trap.type).model; !model.empty()) {
            fittings.push_back({&art.model(model), trap.at, 0.0F, name, nullptr, &trap});
        }
    }
    return fittings;
}

void stage_fittings(Stage& stage, const std::vector<Fitting>& fittings) {
    for (std::size_t index = 0; index < fittings.size(); ++index) {
        const Fitting& fitting = fittings[index];
        const Model& model = *fitting.model;
        const float rise = fitting.rise();
        const float reach = model.bounds.high.x + SWING;
        if (!stage.sight.sees(
                {fitting.at - reach,
                 fitting.at + Vec3{reach, model.bounds.high.y + rise + SWING, reach}})) {
            continue;
        }
        if (fitting.fixture != nullptr && !all_hold(stage.world, fitting.fixture->when)) {
            continue;
        }
        const float open = fitting.fixture != nullptr ? fixture_openness(stage, fitting)
                                                      : trap_openness(stage, fitting);
        Pose pose = model.rest;
        const float idled = stage.scene.seconds() / std::max(model.seconds_of("idle"), 0.01F);
        model.play(pose, "idle", glm::fract(idled + chance(static_cast<int>(index))));
        model.play(pose, "open", open);
        const Posed posed{
            model, pose,
            placement(raised(fitting.at, rise * open), yaw_toward(fitting, stage.view.eye))};
        stage.fittings.push_back({index, posed.skin(), glm::distance(fitting.at, stage.view.eye)});
    }
}

} // namespace blobber::render
