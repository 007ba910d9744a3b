// Writes a monster's size, pace and figures.
#include "ui/tips/foe_words.h"

#include "sim/combat/prepared.h"
#include "ui/hud/wording.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr std::string_view BETWEEN_FIGURES = " · ";

struct Stature {
    /// As a part of a hero's height.
    float below{};
    std::string_view words;
};
constexpr std::array STATURES{
    Stature{0.4F, "Comes up to your knee"},   Stature{0.65F, "Comes up to your waist"},
    Stature{0.86F, "Comes up to your chest"}, Stature{1.12F, "About your height"},
    Stature{1.45F, "Looks down on you"},      Stature{SKY, "Towers over you"}};

std::string pace_text(const Rules& rules, const MonsterType& type) {
    const std::string flies = type.flies() ? "flies, and " : "";
    if (type.speed <= 0) {
        return flies + "never moves";
    }
    if (type.speed > rules.run_speed) {
        return flies + "outruns you";
    }
    return flies + (type.speed > rules.walk_speed ? "catches you unless you run"
                                                  : "is slow, until you turn your back");
}

std::string reach_text(const Strike& strike) {
    const std::string reach = metres_text(strike.reach);
    switch (strike.delivery) {
    case Delivery::Blow:
        return "Reach " + reach;
    case Delivery::Shot:
    case Delivery::Ray:
        return strike.blast > 0
                   ? fmt::format("All within {} of its mark", metres_text(strike.blast))
                   : "Range " + reach;
    case Delivery::Burst:
        return "All within " + reach;
    case Delivery::Cone:
        return fmt::format("{:.0f}° cone of {}", strike.arc, reach);
    case Delivery::Ally:
    case Delivery::Self:
    case Delivery::Party:
        break;
    }
    return {};
}

/// With spaces at which no line breaks, so that a figure stays with its unit.
std::string unbroken(std::string_view words) {
    std::string text;
    for (const char letter : words) {
        text += letter == ' ' ? "\u00A0" : std::string(1, letter);
    }
    return text;
}

/// What is summoned goes unnamed until it has been met.
std::string summoning_text(const Content& content, const World& world,
                           const effect::Summon& summon) {
    return Knowledge{world, content, summon.monster}.met()
               ? fmt::format("Summons {} × {}", summon.count,
                             content.monsters.at(summon.monster).name)
               : fmt::format("Summons {}", summon.count);
}

std::string figures_text(const Content& content, const World& world, const Prepared& deed,
                         std::string reach) {
    std::vector<std::string> parts{std::move(reach)};
    for (const Effect& effect : deed.strike.effects) {
        if (const auto* summon = std::get_if<effect::Summon>(&effect)) {
            parts.push_back(summoning_text(content, world, *summon));
        } else if (const TipLines lines = effect_lines(content, {effect}, deed.force);
                   !lines.empty()) {
            const TipLine& line = lines.front();
            parts.push_back(line.value.empty() ? line.text : line.text + ' ' + line.value);
        }
    }
    if (deed.strike.lingers > Ticks{}) {
        parts.push_back("Lingers " + time_text(deed.strike.lingers));
    }
    std::erase(parts, "");
    std::ranges::transform(parts, parts.begin(), unbroken);
    return fmt::format("{}", fmt::join(parts, BETWEEN_FIGURES));
}

} // namespace

std::string bearing_text(const Content& content, const MonsterType& type) {
    const float height = (type.height.x + type.height.y) / 2;
    const Stature& stature = *std::ranges::find_if(
        STATURES, [height](const Stature& each) { return height / PARTY_HEIGHT < each.below; });
    // A flier is not measured against the party's legs.
    const bool small_flier = type.flies() && height < PARTY_HEIGHT / 2;
    return fmt::format("{} ({:.1f} m).\n{}.", small_flier ? "Small" : stature.words, height,
                       capitalised(pace_text(content.rules, type)));
}

std::string attack_figures(const Content& content, const World& world, const MonsterType& type) {
    const Prepared deed = prepare_attack(*type.attack, type.recovery, type.traits);
    return figures_text(content, world, deed, reach_text(deed.strike));
}

std::string spell_figures(const Content& content, const World& world, const MonsterType& type,
                          const Spell& spell) {
    const std::string reach = spell.rush
                                  ? fmt::format("{} {}", spell.rush->arc > 0 ? "Leaps" : "Rushes",
                                                metres_text(spell.rush->distance))
                                  : reach_text(spell.strike);
    return figures_text(content, world, prepare_spell(content, spell, type.traits), reach);
}

std::string breaking_text(const Spell& spell) {
    if (spell.wind_up == Ticks{}) {
        return {};
    }
    if (spell.breaks_at > 0) {
        return fmt::format("Broken by {} damage{}.", spell.breaks_at,
                           spell.steady ? "" : ", or a stagger");
    }
    return spell.steady ? "No blow or stagger breaks it."
                        : "Broken by a stagger, but not by damage.";
}

std::string harm_text(const Content& content, const ElementId& element) {
    return content.elements.at(element).name +
           (element == content.rules.plain_element ? " harm" : "");
}

Tip study_tip(const Content& content) {
    return {.title = "Study",
            .subtitle = "The foe in the sights",
            .icon = {std::string(STUDY_PICTURE.substr(IconId::KIND.size() + 1))},
            .lines = {{"Recovery", time_text(content.rules.study_recovery)},
                      {"Writes its health, its weaknesses and all its attacks into the bestiary, "
                       "for every one of its kind."}}};
}

Tint portrait_tint(const MonsterType& type) {
    const Colour dye = type.figure.tint;
    const Colour hue = glm::sqrt(dye / std::max({dye.r, dye.g, dye.b, 1.0F}));
    return {hue.r, hue.g, hue.b};
}

} // namespace blobber::ui
