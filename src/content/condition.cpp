#include "content/condition.h"

#include "base/fields.h"

namespace blobber::condition {

void describe(Fields& fields, Carrying& condition) {
    fields.required("item", condition.item, "What must be in the pack.");
    fields.optional("count", condition.count, "At least so many.", {1, 1e6});
    fields.optional("is", condition.is, "False asks that there be fewer.");
}

void describe(Fields& fields, Flag& condition) {
    fields.required("flag", condition.flag, "A fact that `set-flag` sets.");
    fields.optional("is", condition.is, "False asks that it has not been set.");
}

void describe(Fields& fields, Hunted& condition) {
    fields.optional("is", condition.is, "Whether a monster must be hunting the party, or none.");
}

void describe(Fields& fields, Hurt& condition) {
    fields.optional("below", condition.below,
                    "Some member has less than this part of their health.",
                    {1, 100, Unit::Percent});
}

void describe(Fields& fields, Resting& condition) {
    fields.optional("is", condition.is, "Whether the party must be resting or waiting, or not.");
}

void describe(Fields& fields, In& condition) {
    fields.required("level", condition.level, "Where the party must be.");
}

void describe(Fields& fields, Hour& condition) {
    fields.required("from", condition.from, "The first hour in which it holds.", {0, 23});
    fields.required("to", condition.to, "The first in which it does not, perhaps the next day.",
                    {0, 23});
}

void describe(Fields& fields, Open& condition) {
    fields.required("fixture", condition.fixture,
                    "`LEVEL/NAME`. None is open before its level is visited.");
    fields.optional("is", condition.is, "False asks that it be shut.");
}

void describe(Fields& fields, Slain& condition) {
    fields.required("monster", condition.monster, "A type.");
    fields.optional("count", condition.count, "At least so many, in the whole game.", {1, 1e6});
}

void describe(Fields& fields, Skilled& condition) {
    fields.required("skill", condition.skill, "Some conscious member has it.");
    fields.optional("rank", condition.rank, "At least at this rank.", {1, 100});
}

void describe(Fields& fields, Said& condition) {
    fields.required("topic", condition.topic, "`PERSON/TOPIC`, which the party has asked about.");
    fields.optional("is", condition.is, "False asks that it has not.");
}

std::span<const std::string_view> names_of(Quest::Is /*is*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"unheard", "under-way", "done"};
    return NAMES;
}

void describe(Fields& fields, Quest& condition) {
    fields.required("quest", condition.quest, "Which.");
    fields.optional("is", condition.is, "How it must stand.");
}

void describe(Fields& fields, Stage& condition) {
    fields.required("stage", condition.stage, "`QUEST/STAGE`, which that quest is at now.");
}

} // namespace blobber::condition
