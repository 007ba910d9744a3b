// Chooses an expression, and finds which ones a portrait has.
#include "ui/hud/faces.h"

#include "ui/kit/mark.h"

#include <cmath>
#include <ranges>

namespace blobber::ui {
namespace {

/// A face is bloodied when health is down to one part in this many.
constexpr std::int64_t WORN_AT = 3;
constexpr double BLINK_SECONDS = 0.13;
constexpr double BLINK_INTERVAL = 3.7;
/// Each member's interval is this much longer than their left neighbour's.
constexpr double BLINK_STAGGER = 0.61;

struct Suffix {
    Expression expression;
    std::string_view text;
};
constexpr std::array SUFFIXES{
    Suffix{Expression::Blink, "-blink"},   Suffix{Expression::Wince, "-wince"},
    Suffix{Expression::Fierce, "-fierce"}, Suffix{Expression::Worn, "-worn"},
    Suffix{Expression::Sick, "-sick"},     Suffix{Expression::Afraid, "-afraid"},
    Suffix{Expression::Asleep, "-asleep"}, Suffix{Expression::Senseless, "-senseless"},
    Suffix{Expression::Dead, "-dead"}};

} // namespace

Expression expression_of(const Content& content, const Actor& actor, Reflexes reflexes) {
    if (actor.suffers(content.rules.dead)) {
        return Expression::Dead;
    }
    if (reflexes.struck) {
        return Expression::Wince;
    }
    if (actor.health <= 0) {
        return Expression::Senseless;
    }
    const auto sleeps = [&](const Affliction& affliction) {
        const AfflictionType& type = content.afflictions.at(affliction.type);
        return type.speed == 0 && type.ends_when_hurt;
    };
    if (std::ranges::any_of(actor.afflictions, sleeps)) {
        return Expression::Asleep;
    }
    // Whoever is held fast while awake can only stare.
    if (actor.frightened || !actor.up()) {
        return Expression::Afraid;
    }
    // Before a blow's look, or the blood would come and go with every swing.
    if (WORN_AT * actor.health <= actor.max_health) {
        return Expression::Worn;
    }
    if (reflexes.striking) {
        return Expression::Fierce;
    }
    if (ailment_of(content, actor) != nullptr) {
        return Expression::Sick;
    }
    return reflexes.blinking ? Expression::Blink : Expression::Calm;
}

bool blinks(Slot slot, double seconds) {
    const double interval = BLINK_INTERVAL + BLINK_STAGGER * slot;
    return std::fmod(seconds, interval) > interval - BLINK_SECONDS;
}

const AfflictionType* ailment_of(const Content& content, const Actor& actor) {
    for (const Affliction& affliction : std::views::reverse(actor.afflictions)) {
        if (const AfflictionType& type = content.afflictions.at(affliction.type); !type.helpful) {
            return &type;
        }
    }
    return nullptr;
}

Repertoire repertoire_of(const Assets& assets, const PortraitId& portrait) {
    const std::string calm = picture_of(portrait);
    Repertoire repertoire;
    for (const std::filesystem::path& folder : assets.folders()) {
        const auto has = [&](const std::string& picture) {
            std::error_code ignored;
            return is_regular_file(picture_file(folder, picture), ignored);
        };
        if (has(calm)) {
            repertoire.clear();
        }
        for (const Suffix& suffix : SUFFIXES) {
            if (const std::string picture = calm + std::string(suffix.text); has(picture)) {
                repertoire.emplace(suffix.expression, picture);
            }
        }
    }
    return repertoire;
}

} // namespace blobber::ui
