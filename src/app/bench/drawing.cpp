// `bench render`: whole frames of a fight in a vaulted hall, or of a look round a level.
#include "app/bench/rig.h"
#include "base/system/usage.h"

namespace blobber::benches {
namespace {

const LevelId VAULTED_HALL{"charnel-deep"};
constexpr command::Place HALL_DOOR{{45.0F, 43.0F}, 180.0F};
const MonsterTypeId BRAWLER{"ghoul"};
/// Their bolts are the moving lights. They are slowed, so as to stay in the air throughout.
const MonsterTypeId CASTER{"cultist"};
constexpr int CASTERS = 4;
constexpr float BOLT_SPEED = 1.5F;
constexpr int USUAL_FOES = 30;
constexpr int FOES_ABREAST = 6;
/// In metres. The ranks begin 9 to 19 m off, and come within 4 m while they are timed.
constexpr Vec2 FOES_APART{1.5F, 2.5F};
constexpr float FIRST_RANK = 9.0F;
constexpr float CASTERS_RANK = 13.0F;
constexpr Ticks LONGEST_PRELUDE{600};
/// Over these the curtain lifts, and the level's name fades.
constexpr int UNDRAWN_FRAMES = 360;
/// Over these the rest of the level is built, and the driver compiles its shaders.
constexpr int UNTIMED_FRAMES = 40;
constexpr int TIMED_FRAMES = 120;

/// The hall is the campaign's, less those who live there.
void clear_hall(Content& content) {
    Level& hall = content.levels.at(VAULTED_HALL);
    hall.monsters.clear();
    hall.triggers.clear();
    for (auto& [id, shot] : content.shots) {
        shot.speed = BOLT_SPEED;
    }
}

void form_ranks(Rig& rig, const MonsterTypeId& type, int count, float ahead) {
    const float middle = static_cast<float>(std::min(count, FOES_ABREAST) - 1) / 2;
    for (int foe = 0; foe < count; ++foe) {
        const Vec2 place = Vec2{foe % FOES_ABREAST, foe / FOES_ABREAST} - Vec2{middle, 0.0F};
        rig.cheat(command::Spawn{type, HALL_DOOR.at + place * FOES_APART + Vec2{0.0F, ahead}});
    }
}

void stage_fight(Rig& rig, int foes) {
    const int casters = std::min(foes, CASTERS);
    form_ranks(rig, CASTER, casters, CASTERS_RANK);
    const World& world = rig.loop().host().world();
    for (const Ticks end = world.now + LONGEST_PRELUDE;
         std::ssize(world.here().shots) < casters && world.now < end;) {
        rig.pass_unseen(1);
    }
    form_ranks(rig, BRAWLER, foes - casters, FIRST_RANK);
}

/// Turns the party right round over the timed frames.
void turn_a_little(Rig& rig) {
    Playthrough& playthrough = *rig.loop().host().playthrough();
    playthrough.steer({wrap_degrees(playthrough.aim().yaw + 360.0F / TIMED_FRAMES)}, {});
}

template <class Figure>
double median_of(const std::vector<FrameCost>& costs, Figure figure) {
    Times figures;
    for (const FrameCost& cost : costs) {
        figures.push_back(std::invoke(figure, cost));
    }
    return median(std::move(figures));
}

Value report_on(const std::vector<FrameCost>& costs) {
    const auto count = [&](int render::Tally::*kind) {
        return static_cast<int>(
            median_of(costs, [&](const FrameCost& cost) { return cost.tally.*kind; }));
    };
    return object_of({{"frames", std::ssize(costs)},
                      {"puppets", count(&render::Tally::puppets)},
                      {"lights", count(&render::Tally::lights)},
                      {"triangles", count(&render::Tally::triangles)},
                      {"draws", count(&render::Tally::draws)},
                      {"steps_ms", median_of(costs, &FrameCost::steps)},
                      {"interface_ms", median_of(costs, &FrameCost::interface)}});
}

} // namespace

Result<Value> drawing(Order& order) {
    const BenchOptions& options = order.options;
    if (!options.level) {
        clear_hall(order.content);
    }
    return Rig::run(order, [&](Rig& rig) {
        rig.loop().host().start(options.level ? LevelId{*options.level} : VAULTED_HALL);
        rig.cheat(command::God{true});
        if (!options.level) {
            rig.cheat(HALL_DOOR);
        }
        rig.finish_loading();
        rig.pass_unseen(UNDRAWN_FRAMES);
        for (int frame = 0; frame < UNTIMED_FRAMES; ++frame) {
            rig.frame();
        }
        if (!options.level) {
            stage_fight(rig, options.count.value_or(USUAL_FOES));
        }
        Times times;
        std::vector<FrameCost> costs;
        const double before = processor_seconds();
        while (times.size() < TIMED_FRAMES) {
            if (options.level) {
                turn_a_little(rig);
            }
            times.push_back(rig.frame());
            costs.push_back(rig.loop().cost());
        }
        Value report = report_on(costs);
        report["processor_ms"] = {(processor_seconds() - before) * 1000 /
                                  static_cast<double>(times.size())};
        return with_times(std::move(report), std::move(times));
    });
}

} // namespace blobber::benches
