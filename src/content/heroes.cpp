#include "content/heroes.h"

#include "base/fields.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr Limits POINTS{0, 100};
constexpr double DEAREST = 1e8;

} // namespace

std::span<const std::string_view> names_of(SkillKind /*kind*/) {
    static constexpr auto NAMES =
        std::to_array<std::string_view>({"weapon", "armour", "school", "body", "utility"});
    return NAMES;
}

std::span<const std::string_view> names_of(Rank /*rank*/) {
    static constexpr auto NAMES = std::to_array<std::string_view>({"front", "back"});
    return NAMES;
}

int Curve::cost(int step) const {
    double exact = first;
    for (int taken = 0; taken < step && exact < DEAREST; ++taken) {
        exact = exact * (100 + growth) / 100;
    }
    return static_cast<int>(std::lround(std::min(exact, DEAREST)));
}

void describe(Fields& fields, Attribute& attribute) {
    fields.required("name", attribute.name, "What players see.");
    fields.optional("description", attribute.description, "A line on it.");
    fields.required("icon", attribute.icon, "Its picture.");
    fields.optional("order", attribute.order, "Its place in lists.", POINTS);
    fields.required("per_point", attribute.per_point, "What each point adds.");
    if (!attribute.per_point.attributes.empty()) {
        fields.fault("an attribute cannot add to \"attributes\"");
    }
}

void describe(Fields& fields, Perk& perk) {
    fields.required("rank", perk.rank, "That unlocks it.", {1, 100});
    fields.required("name", perk.name, "What players see.");
    fields.optional("description", perk.description, "A line on it.");
    fields.optional("traits", perk.traits, "What it adds.");
    fields.optional("ability", perk.ability, "What it lets the hero do.");
}

void describe(Fields& fields, Skill& skill) {
    fields.required("name", skill.name, "What players see.");
    fields.optional("description", skill.description, "A line on it.");
    fields.required("icon", skill.icon, "Its picture.");
    fields.required("kind", skill.kind,
                    "A weapon or armour skill counts only with such gear. What a weapon skill adds "
                    "to attacks, or a school to spells, is for its own alone.");
    fields.optional("per_rank", skill.per_rank, "What each rank adds.");
    fields.optional("perks", skill.perks, "What certain ranks unlock.");
    fields.optional("master_rank", skill.master_rank,
                    "From this rank on it must be taught; 0 is never.", {0, 100});
    fields.optional("master_needs", skill.master_needs, "What holds once it has been.");
}

void describe(Fields& fields, Curve& curve) {
    fields.required("first", curve.first, "Experience for the first step.", {1, DEAREST});
    fields.required("growth", curve.growth, "How much more each costs than the one before.",
                    {0, 1000, Unit::Percent});
}

void describe(Fields& fields, Aptitude& aptitude) {
    fields.optional("start", aptitude.start, "What a new hero has.", POINTS);
    fields.required("most", aptitude.most, "What can be bought before promotion.", POINTS);
    fields.required("cost", aptitude.cost,
                    "The first step is an attribute's first point above `start`, or a skill's "
                    "rank 1.");
    if (aptitude.start > aptitude.most) {
        fields.fault("\"start\" is above \"most\"");
    }
}

void describe(Fields& fields, Promotion& promotion) {
    fields.required("name", promotion.name, "What the class is then called.");
    fields.optional("description", promotion.description, "A line on it.");
    fields.required("cost", promotion.cost, "In experience.", {0, DEAREST});
    fields.optional("needs", promotion.needs, "What else must hold.");
    fields.optional("traits", promotion.traits, "What it adds.");
    fields.optional("headroom", promotion.headroom,
                    "Added to the `most` of each attribute and skill.", POINTS);
    fields.optional("ability", promotion.ability, "What it lets the hero do.");
}

void describe(Fields& fields, Class& calling) {
    fields.required("name", calling.name, "What players see.");
    fields.optional("description", calling.description, "How it plays.");
    fields.required("icon", calling.icon, "Its emblem.");
    fields.optional("rank", calling.rank, "Where a new hero stands.");
    fields.required("traits", calling.traits, "Its health, mana and the rest.");
    fields.required("attributes", calling.attributes, "Its aptitude for each.");
    fields.required("skills", calling.skills, "Those that it can learn.");
    fields.optional("abilities", calling.abilities, "The first two have keys of their own.");
    fields.optional("spells", calling.spells, "Known and readied from the start.");
    fields.optional("gear", calling.gear, "Each goes to the first free place that takes it.");
    fields.optional("promotion", calling.promotion, "What it can become.");
}

void describe(Fields& fields, Hero& hero) {
    fields.required("name", hero.name, "What players see.");
    fields.required("portrait", hero.portrait, "Their face.");
    fields.required("class", hero.calling, "What they are.");
    fields.optional("attributes", hero.attributes, "Points added to the class's `start`.", POINTS);
    fields.optional("spells", hero.spells, "Known beside the class's.");
}

} // namespace blobber
