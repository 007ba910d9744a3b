// Draws the ground that is about to be struck, whether or not its caster is in view.
#include "render/stage/footprint.h"
#include "render/stage/stage.h"
#include "sim/monster/senses.h"

namespace blobber::render {
namespace {

/// A ray's blast strikes from this far above its mark.
constexpr float BLAST_HEIGHT = 0.6F;
/// A tell is moved this part of the way to the eye. That keeps its place in the picture, and
/// brings it out from under steps and rough ground.
constexpr float TOWARD_THE_EYE = 0.06F;
constexpr float STEP_CLEARANCE = 0.12F;
/// The fence of light on its edge. Round a party that stands inside, it rises into the view.
constexpr float FENCE_HEIGHT = 0.22F;
constexpr float FENCE_FALL_PER_METRE = 0.2F;
/// A tell that is wider than this is in view without, and a tall fence would veil its shelters.
constexpr float UNDERFOOT = 8.0F;
/// It is this bright as its wind-up begins, and this much brighter at the end.
constexpr float TELL_LIGHT = 0.7F;
constexpr float TELL_SWELL = 0.6F;

/// Deep, so that it stands out on a floor in firelight, and no brighter in one hue than another.
Colour paint_for(Colour colour) {
    constexpr float BRIGHTEST = 0.33F;
    const Colour deep = deepened(deepened(hue_of(colour)));
    return deep * std::min(BRIGHTEST / brightness(deep), 1.0F);
}

struct Tell {
    Stage& stage;
    const Footprint& footprint;
    Colour light{};
    float part{};

    [[nodiscard]] Vec3 drawn(Vec3 at) const { return glm::mix(at, stage.view.eye, TOWARD_THE_EYE); }

    void paint_floor(float length) const {
        for (const Footprint::Square& square : footprint.squares) {
            const bool slopes = square[0].at.y != square[2].at.y;
            std::array<Sprites::Corner, 4> corners;
            std::ranges::transform(square, corners.begin(), [&](const Footprint::Corner& corner) {
                return Sprites::Corner{drawn(raised(corner.at, slopes ? STEP_CLEARANCE / 2 : 0.0F)),
                                       {corner.inside, (part - corner.along) * length}};
            });
            stage.sprites.sheet(Figure::Ground, corners, light, 1.0F);
        }
    }

    void raise_fence(bool round_party) const {
        const auto top = [&](Vec3 foot) {
            const float far = glm::distance(flat(foot), flat(stage.view.eye));
            const float in_view = round_party ? EYE_HEIGHT - FENCE_FALL_PER_METRE * far : 0.0F;
            return drawn(raised(foot, std::clamp(in_view, FENCE_HEIGHT, 0.8F * EYE_HEIGHT)));
        };
        for (const auto& [from, to] : footprint.outline) {
            const Vec2 foot{0.0F, 0.0F};
            const Vec2 head{0.0F, 1.0F};
            stage.sprites.sheet(
                Figure::Fence,
                {{{drawn(from), foot}, {drawn(to), foot}, {top(to), head}, {top(from), head}}},
                light, 1.0F);
        }
    }
};

void add_tell(Stage& stage, Footprints& footprints, const Monster& monster, const Danger& danger) {
    const Strike strike = coming_strike(stage, monster);
    const Vec3 source =
        strike.delivery == Delivery::Ray ? raised(danger.origin, BLAST_HEIGHT) : eye_of(monster);
    const float part = wound_up(monster, stage.world.now).value_or(1.0F);
    const Tell tell{stage, footprints.of(monster.id, danger, source, {stage.world, stage.content}),
                    paint_for(strike.colour) * (TELL_LIGHT + TELL_SWELL * part), part};
    tell.paint_floor(danger.reach + danger.length);
    tell.raise_fence(danger.reach < UNDERFOOT && danger.covers(stage.world.party.body));
}

bool same_ground(const Danger& one, const Danger& other) {
    return std::tie(one.form, one.origin, one.direction, one.reach, one.arc, one.length) ==
           std::tie(other.form, other.origin, other.direction, other.reach, other.arc,
                    other.length);
}

} // namespace

const Footprint& Footprints::of(MonsterId caster, const Danger& danger, Vec3 source,
                                const Space& space) {
    const auto [found, is_new] = kept_.try_emplace(caster);
    Kept& kept = found->second;
    if (is_new || kept.source != source || !same_ground(kept.danger, danger)) {
        kept = {danger, source, footprint_of(danger, source, space)};
    }
    return kept.footprint;
}

void Footprints::review(const World& world) {
    if (level_ != world.level || fixtures_ != world.here().fixtures) {
        kept_.clear();
        level_ = world.level;
        fixtures_ = world.here().fixtures;
    }
    std::erase_if(kept_, [&](const auto& entry) {
        const Monster* caster = world.creature(ActorId::of(entry.first));
        return caster == nullptr || !caster->committed();
    });
}

void stage_tells(Stage& stage, Footprints& footprints) {
    footprints.review(stage.world);
    for (const Monster& monster : stage.world.here().monsters) {
        const std::optional<Danger> danger = danger_of(stage.content, monster);
        if (danger &&
            stage.sight.sees(Bounds::around(danger->origin, danger->reach + danger->length + 1))) {
            add_tell(stage, footprints, monster, *danger);
        }
    }
}

} // namespace blobber::render
