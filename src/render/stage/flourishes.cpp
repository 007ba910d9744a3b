// The particles of each kind of Flourish, at its age.
#include "render/numbers.h"
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr Colour WHITE_HOT{1.0F, 0.72F, 0.35F};
constexpr float SPARK_GRAVITY = 7.0F;

/// A Flourish being drawn.
struct Show {
    Stage& stage;
    const Flourish& flourish;
    Sprites& sprites = stage.sprites;
    /// The parts of its life that have passed, and that are left.
    float part = flourish.age / flourish.life();
    float left = 1.0F - part;

    [[nodiscard]] Vec3 random(int particle) const { return scatter(flourish.seed, particle); }

    /// Particles thrown out from the middle, which fall.
    void spray(int first, int count, float speed, float radius, Colour colour, float cover) const {
        for (int particle = first; particle < first + count; ++particle) {
            const Vec3 velocity = (random(particle) + UP * 0.45F) * speed;
            const auto after = [&](float age) {
                return raised(flourish.at + velocity * age * (1.0F - 0.5F * age),
                              -SPARK_GRAVITY * age * age / 2);
            };
            const float fade = saturate(left * 2 - chance(flourish.seed, particle));
            sprites.streak(after(std::max(flourish.age - 0.035F, 0.0F)), after(flourish.age),
                           radius, colour * fade, cover * fade);
        }
    }

    void light(Vec3 at, float strength, float range) const {
        stage.lights.push_back({at, flourish.colour * strength * left * left, range});
    }
};

void sparks(const Show& show) {
    const Flourish& hit = show.flourish;
    show.sprites.glow(hit.at, 0.3F, WHITE_HOT * 4.0F * saturate(1.0F - hit.age / 0.12F));
    show.spray(0, 18, 2.2F, 0.028F, hit.colour * 0.9F, 1.0F);
    show.spray(18, 10, 3.8F, 0.013F, WHITE_HOT * 7.0F, 0.0F);
}

/// An arc that is drawn across the target, and thins away from its tail.
void slash(const Show& show) {
    constexpr int LINKS = 20;
    const Flourish& blow = show.flourish;
    const Vec3 ray = direction_of(blow.at - show.stage.view.eye);
    const float hand = blow.seed % 2 == 0 ? 1.0F : -1.0F;
    const Vec2 slope = on_circle(0.35F + 0.6F * chance(blow.seed));
    const Vec3 along = beside(ray) * slope.x * hand - glm::cross(ray, beside(ray)) * slope.y;
    const Vec3 bow = glm::cross(ray, along) * hand;
    const auto point = [&](int link) {
        const float place = share(link, LINKS) * 2 - 1;
        return blow.at + (along * place + bow * 0.3F * (0.4F - place * place)) * blow.size;
    };
    for (int link = 0; link < LINKS; ++link) {
        const float behind = show.part * 2.4F + 0.25F - share(link, LINKS);
        const float strength = behind > 0.0F ? saturate(1.0F - behind / 1.3F) : 0.0F;
        const float width = 0.03F * strength * std::sin(PI * share(link + 1, LINKS + 1));
        show.sprites.streak(point(link - 2), point(link + 2), width, blow.colour * 3.0F * strength);
    }
}

void impact(const Show& show) {
    const Flourish& blast = show.flourish;
    const Colour body = deepened(blast.colour);
    const float spread = 1.0F - std::pow(show.left, 4.0F);
    const float heat = show.left * show.left * show.left;
    // One that bursts on the party must not blind it.
    const float size = std::min(blast.size, 0.3F * glm::distance(blast.at, show.stage.view.eye));
    show.sprites.glow(blast.at, (0.8F + 0.6F * spread) * size, body * 1.5F * heat);
    for (int puff = 0; puff < 12; ++puff) {
        show.sprites.glow(raised(blast.at, show.part * 0.3F) +
                              show.random(puff) * 0.45F * spread * size,
                          (0.2F + 0.2F * spread) * size, body * 5.0F * heat);
    }
    show.spray(12, 18, 3.4F, 0.016F, body * 10.0F, 0.0F);
    show.light(glm::mix(blast.at, show.stage.view.eye, 0.05F), 7.0F * blast.size, 6.0F);
}

void dust(const Show& show) {
    for (int puff = 0; puff < 4; ++puff) {
        show.sprites.cloud(show.flourish.at + show.random(puff) * 0.2F * show.part,
                           0.08F + 0.22F * show.part, Colour{0.14F, 0.12F, 0.1F}, 0.4F * show.left);
    }
    show.spray(4, 7, 2.4F, 0.011F, WHITE_HOT * 4.0F, 0.0F);
}

void burst(const Show& show) {
    constexpr int FLARES = 40;
    const Flourish& wave = show.flourish;
    const Colour body = deepened(wave.colour) * show.left * show.left;
    const float radius = wave.size * (1.0F - std::pow(show.left, 4.0F));
    show.sprites.ring(raised(wave.at, 0.08F), radius, 0.6F, body * 5.0F);
    show.sprites.ring(raised(wave.at, 0.5F), radius * 0.75F, 0.25F, body * 3.0F);
    for (int flare = 0; flare < FLARES; ++flare) {
        const Vec3 foot =
            wave.at + at_height(on_circle(2 * PI * share(flare, FLARES)) * radius, 0.0F);
        show.sprites.streak(foot, raised(foot, 1.1F + 0.6F * show.random(flare).y), 0.2F,
                            body * 2.5F);
    }
    show.light(raised(wave.at, 1.2F), 16.0F, wave.size + 4.0F);
}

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
    constexpr int MOTES = 150;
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
    constexpr std::array SHOWS{sparks, slash, impact, dust, burst, jet, shimmer, puff};
    for (const Flourish& flourish : stage.scene.flourishes()) {
        if (stage.sight.sees(Bounds::around(flourish.at, flourish.size + 2.0F))) {
            SHOWS.at(static_cast<std::size_t>(flourish.kind))(Show{stage, flourish});
        }
    }
}

} // namespace blobber::render
