// What flies from a creature that is hit: blood, chips, sparks or wisps, by what it is made of.
#include "render/stage/show.h"

namespace blobber::render {
namespace {

constexpr Colour BLOW_FLASH{1.0F, 0.78F, 0.5F};
constexpr float BLOW_FLASH_SECONDS = 0.11F;
constexpr float GORE_GRAVITY = 9.0F;
/// The part of a Fall at which the body meets the floor.
constexpr float BODY_LANDS = 0.35F;

/// What is thrown from a wound, away from the side that the blow came from.
struct Gore {
    const Show& show;
    /// A plain hit's is 1.
    float force{};
    const Flourish& wound = show.flourish;
    Vec3 toward_eye = direction_of(show.sprites.eye() - wound.at);
    /// Its own colour, in the light of the place. The dark must not hide it.
    Colour lit = wound.colour * glm::clamp(light_upon(show.stage, wound.at, UP), 0.45F, 1.0F);

    [[nodiscard]] int count(int plain) const {
        return static_cast<int>(static_cast<float>(plain) * force);
    }
    [[nodiscard]] Vec3 flown(int particle, float speed, float age) const {
        const Vec3 bias = UP * 0.5F + beside(toward_eye) * wound.side * -0.55F + toward_eye * 0.2F;
        const Vec3 velocity = (show.random(particle) * 0.85F + bias) * speed * std::sqrt(force);
        const float time = std::max(age, 0.0F);
        // It leaves fast and is slowed by the air, which gives the blow its snap.
        const float carried = (1.0F - std::exp(-5.0F * time)) / 5.0F + 0.15F * time;
        const Vec3 at = raised(wound.at + velocity * carried, -GORE_GRAVITY * time * time / 2);
        return at_height(flat(at), std::max(at.y, wound.to.y + 0.03F));
    }
    [[nodiscard]] float fade(int particle) const {
        return saturate(show.left * 3 - show.roll(particle));
    }

    void mist(Colour colour, float cover) const {
        const float left = saturate(1.0F - wound.age / 0.4F);
        for (int puff = 0; puff < 4; ++puff) {
            show.sprites.cloud(flown(puff, 1.0F, wound.age * 0.6F),
                               (0.26F - 0.16F * left * left) * std::sqrt(force), colour,
                               cover * left * left);
        }
    }
    void drops() const {
        for (int drop = 0; drop < count(36); ++drop) {
            const float speed = 1.6F + 2.4F * show.roll(drop);
            show.sprites.draw(Figure::Tongue, flown(drop, speed, wound.age),
                              flown(drop, speed, wound.age - 0.04F),
                              0.022F - 0.014F * show.roll(drop), lit * 0.55F * fade(drop),
                              fade(drop));
        }
    }
    void chips(int plain) const {
        for (int chip = 0; chip < count(plain); ++chip) {
            const Vec3 at = flown(chip, 2.2F + 2.0F * show.roll(chip), wound.age);
            const Vec3 half = glm::sin(show.random(chip + 1) * (9.0F + 24.0F * wound.age)) * 0.025F;
            show.sprites.draw(Figure::Shard, at - half, at + half, 0.03F - 0.016F * show.roll(chip),
                              lit * 0.8F * fade(chip), fade(chip));
        }
    }
    void sparks(int plain, Colour colour) const {
        for (int spark = 0; spark < count(plain); ++spark) {
            const float speed = 3.5F + 4.0F * show.roll(spark);
            const float heat = saturate(show.left * 2.2F - 0.4F - show.roll(spark + 1));
            show.sprites.streak(flown(spark + 64, speed, wound.age - 0.035F),
                                flown(spark + 64, speed, wound.age), 0.012F,
                                glm::mix(deepened(colour), colour, heat) * 8.0F * heat);
        }
    }
    void wisps() const {
        for (int wisp = 0; wisp < count(14); ++wisp) {
            const Vec3 way = direction_of(show.random(wisp)) * 0.55F * std::sqrt(force);
            const Vec3 at = raised(wound.at + way * (1.0F - std::pow(show.left, 4.0F)),
                                   0.5F * show.part * show.part);
            show.sprites.streak(at, raised(at, 0.1F * show.part), 0.035F,
                                deepened(wound.colour) * 4.0F * fade(wisp) * show.left);
        }
    }

    void burst() const {
        switch (wound.matter) {
        case Matter::Liquid:
            mist(lit * 0.3F, 0.6F);
            drops();
            break;
        case Matter::Chips:
            mist(lit * 0.35F, 0.4F);
            chips(16);
            break;
        case Matter::Sparks:
            chips(5);
            sparks(26, wound.colour);
            break;
        case Matter::Magic:
            wisps();
            break;
        }
    }
};

} // namespace

void show::sparks(const Show& show) {
    const Flourish& hit = show.flourish;
    Gore{show, hit.size}.burst();
    if (const float flash = 1.0F - hit.age / BLOW_FLASH_SECONDS;
        flash > 0.0F && hit.matter != Matter::Magic) {
        const Vec3 at = glm::mix(hit.at, show.sprites.eye(), 0.12F);
        show.sprites.sign(Figure::Star, at, 0.34F * hit.size * (1.2F - 0.5F * flash),
                          show.roll(0) * PI, BLOW_FLASH * 7.0F * flash);
        show.sprites.glow(hit.at, 0.26F * hit.size, BLOW_FLASH * 1.5F * flash);
        show.stage.lights.push_back({at, BLOW_FLASH * 0.6F * flash * hit.size, 3.5F});
    }
}

/// A last burst, and the dust that the body raises as it lands.
void show::fall(const Show& show) {
    constexpr int PUFFS = 9;
    const Flourish& death = show.flourish;
    if (death.matter == Matter::Magic || death.matter == Matter::Sparks) {
        Gore{show, 1.5F}.burst();
    }
    const float age = (show.part - BODY_LANDS) / (1.0F - BODY_LANDS);
    const Colour dust = FLOOR_DUST * glm::min(light_upon(show.stage, death.at, UP) * 2.0F, 1.5F);
    for (int puff = 0; age > 0.0F && puff < PUFFS; ++puff) {
        const float out = death.size * (0.2F + 0.3F * std::sqrt(age));
        show.sprites.cloud(death.to + at_height(sunflower(puff) * out, 0.08F + 0.2F * age),
                           death.size * (0.08F + 0.12F * age), dust,
                           0.4F * saturate(age * 8) * (1.0F - age));
    }
}

} // namespace blobber::render
