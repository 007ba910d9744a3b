// Draws each Flourish at its age. Here too are those that belong to no weapon or school.
#include "render/stage/show.h"

namespace blobber::render {
namespace {

void jet(const Show& show) {
    constexpr int TONGUES = 46;
    const Flourish& flame = show.flourish;
    const float strength = saturate(show.left * 3);
    for (int tongue = 0; tongue < TONGUES; ++tongue) {
        const float cycles = flame.age * 2.6F - share(tongue, TONGUES);
        const float risen = glm::fract(cycles);
        const Vec3 at =
            flame.at + at_height(flat(show.random(tongue)) * (0.42F + 0.15F * risen), risen * 2.4F);
        if (cycles > 0.0F) {
            show.sprites.streak(at, raised(at, 0.5F), 0.2F + 0.22F * std::sin(risen * PI),
                                deepened(flame.colour) * 2.6F * strength * (1.0F - risen));
        }
    }
    show.light(raised(flame.at, 1.2F), 14.0F, 7.0F);
}

/// Motes that wind upward round the middle.
void motes(const Show& show, Vec3 middle, float radius) {
    constexpr int MOTES = 90;
    for (int mote = 0; mote < MOTES; ++mote) {
        const Vec3 roll = show.random(mote);
        const Vec2 around = on_circle(2 * PI * share(mote, MOTES) + show.part * 0.8F);
        const Vec3 at =
            middle + at_height(around * radius * (1.0F + 0.2F * roll.x),
                               roll.y * 0.4F - 0.3F + show.part * (0.9F + 0.3F * roll.z));
        show.sprites.streak(at, raised(at, 0.025F), 0.012F,
                            deepened(show.flourish.colour) * 5.0F * std::sin(PI * show.part) *
                                (1.0F + 0.7F * roll.z));
    }
}

void shimmer(const Show& show) {
    motes(show, show.flourish.at, show.flourish.size);
    show.light(show.flourish.at, 2.5F, 5.0F);
}

void puff(const Show& show) {
    const Flourish& smoke = show.flourish;
    for (int cloud = 0; cloud < 14; ++cloud) {
        const Vec3 roll = show.random(cloud);
        show.sprites.cloud(smoke.at +
                               at_height(flat(roll) * (0.3F + 0.4F * show.part),
                                         (0.15F + (roll.y + 1) * 0.5F * show.part) * smoke.size),
                           0.35F + 0.35F * show.part, smoke.colour * 0.25F * show.left * show.left,
                           0.7F * show.left);
    }
    show.sprites.ring(raised(smoke.at, 0.06F), 0.8F, 0.2F,
                      deepened(smoke.colour) * 5.0F * show.left);
    motes(show, raised(smoke.at, 0.7F), 0.7F);
    show.light(raised(smoke.at, 1.0F), 6.0F, 5.0F);
}

} // namespace

void stage_flourishes(Stage& stage) {
    // In the order of FlourishKind.
    constexpr std::array SHOWS{
        show::sparks, show::critical, show::block, show::slash,    show::dust,  show::impact,
        show::burst,  show::cone,     show::ray,   show::blessing, jet,         shimmer,
        puff,         show::ambush,   show::crash, show::phase,    show::alarm, show::fright,
        show::study,  show::shatter,  show::fall};
    for (const Flourish& flourish : stage.scene.flourishes()) {
        const float size = flourish.kind == FlourishKind::Cone ? 0.0F : flourish.size;
        const float reach = size + glm::distance(flourish.at, flourish.to) + 2.0F;
        if (flourish.age >= 0.0F &&
            (flourish.from_party || stage.sight.sees(Bounds::around(flourish.at, reach)))) {
            SHOWS.at(static_cast<std::size_t>(flourish.kind))(Show{stage, flourish});
        }
    }
}

void stage_magic(Stage& stage) {
    const std::size_t first = stage.sprites.vertices().size();
    // What must be dodged comes first, since the last is left out first.
    stage_shots(stage);
    stage_hands(stage);
    stage_patches(stage);
    stage_flourishes(stage);
    stage.sprites.restrain(first, MOST_MAGIC);
}

} // namespace blobber::render
