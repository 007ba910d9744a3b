// Chooses the stains of each Flourish, and keeps them few.
#include "render/scene/stains.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

using Spatter = std::vector<Stain>;

constexpr std::array<Vec3, 4> LEVEL_WAYS{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
/// How long what is shed takes to come down, and a body to fall.
constexpr float SHEDDING_SECONDS = 0.32F;
constexpr float FALLING_SECONDS = 0.6F;
constexpr float LONGEST_DRIP = 5.0F;
constexpr float WIDEST_STAIN = 1.5F;
/// A ray ends a little short of what it strikes.
constexpr float RAY_SHORTFALL = 0.3F;

/// What a wound sheds, within `spread` of it.
void shed(Spatter& spatter, const Layout& layout, const Flourish& wound, int count, float spread) {
    const bool wet = wound.matter == Matter::Liquid;
    for (int drop = 0; drop < (wet ? count : 3 * count); ++drop) {
        const Vec3 roll = scatter(wound.seed, drop);
        const Vec3 from = wound.at + at_height(flat(roll) * spread, 0.0F);
        const auto landing = landing_from(layout, from, -UP, LONGEST_DRIP);
        if (landing && !layout.first_rock(wound.at, from)) {
            spatter.push_back({wet ? StainKind::Splash : StainKind::Chip, *landing,
                               (wet ? 0.36F : 0.06F) * (1.0F + 0.35F * roll.y), wound.colour,
                               wound.age - SHEDDING_SECONDS});
        }
    }
}

/// Marks the floor and each wall that is within `reach`, less the farther it is.
void splash_round(Spatter& spatter, const Layout& layout, Vec3 point, float reach, Stain stain) {
    const float radius = stain.radius;
    const auto mark = [&](Vec3 from, Vec3 way) {
        if (const auto landing = landing_from(layout, from, way, reach)) {
            stain.landing = *landing;
            stain.radius = radius * (1.0F - 0.5F * glm::distance(from, landing->at) / reach);
            spatter.push_back(stain);
        }
    };
    mark(point, -UP);
    for (const Vec3 way : LEVEL_WAYS) {
        mark(point, way);
    }
}

void sear(Spatter& spatter, const Layout& layout, const Flourish& magic, Vec3 point, float radius,
          float reach) {
    if (magic.look != Look::Plain) {
        splash_round(spatter, layout, point, reach,
                     {.kind = magic.look == Look::Frost ? StainKind::Rime : StainKind::Scorch,
                      .radius = std::min(radius, WIDEST_STAIN),
                      .colour = magic.colour,
                      .age = magic.age});
    }
}

Spatter spatter_of(const Flourish& flourish, const Layout& layout) {
    Spatter spatter;
    const bool sheds = flourish.matter != Matter::Magic;
    const bool wet = flourish.matter == Matter::Liquid;
    const Stain blood{.kind = StainKind::Splash,
                      .radius = 0.55F,
                      .colour = flourish.colour,
                      .age = flourish.age - SHEDDING_SECONDS / 2};
    switch (flourish.kind) {
    case FlourishKind::Sparks:
        shed(spatter, layout, flourish, sheds ? 1 : 0, 0.55F);
        break;
    case FlourishKind::Critical:
        shed(spatter, layout, flourish, sheds ? 2 : 0, 0.9F);
        if (wet) {
            splash_round(spatter, layout, flourish.at, 1.0F, blood);
        }
        break;
    case FlourishKind::Fall:
        shed(spatter, layout, flourish, sheds ? 2 : 0, 0.5F * flourish.size);
        if (const auto landing = landing_from(layout, flourish.at, -UP, LONGEST_DRIP);
            landing && wet) {
            spatter.push_back({StainKind::Pool, *landing,
                               std::min(0.4F + 0.35F * flourish.size, WIDEST_STAIN),
                               flourish.colour, flourish.age - FALLING_SECONDS});
        }
        break;
    case FlourishKind::Impact:
        sear(spatter, layout, flourish, flourish.at, flourish.size * 0.8F, flourish.size * 0.6F);
        break;
    case FlourishKind::Burst:
        sear(spatter, layout, flourish, flourish.at, flourish.size * 0.6F, RAY_SHORTFALL);
        break;
    case FlourishKind::Ray:
        sear(spatter, layout, flourish, flourish.to, 0.7F, RAY_SHORTFALL);
        break;
    default:
        break;
    }
    return spatter;
}

} // namespace

void Stains::add(const Flourish& flourish, const Level& level, const Content& content) {
    int seed = flourish.seed * 16;
    for (Stain& stain : spatter_of(flourish, level.layout)) {
        stain.radius = std::min(stain.radius, level.layout.cell_size);
        // Blasts at one spot would pile up layers, which are slow to draw and look like one.
        const auto repeats = [&](const Stain& old) {
            return old.kind == stain.kind && old.radius > 0.8F * stain.radius &&
                   old.age < STAIN_SECONDS / 2 &&
                   glm::distance(old.landing.at, stain.landing.at) < 0.3F * stain.radius;
        };
        stain.seed = ++seed;
        stain.scraps = scraps_round(stain.landing, stain.radius, level, content);
        if (!stain.scraps.empty() && std::ranges::none_of(stains_, repeats)) {
            stains_.push_back(std::move(stain));
        }
        if (stains_.size() > MOST_STAINS) {
            stains_.pop_front();
        }
    }
}

void Stains::advance(float seconds) {
    for (Stain& stain : stains_) {
        stain.age += seconds;
    }
    std::erase_if(stains_, [](const Stain& stain) { return stain.age >= STAIN_SECONDS; });
}

} // namespace blobber::render
