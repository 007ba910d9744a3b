// The one language of conditions, for fixtures, triggers, timed events, talk and quests.
#pragma once

#include "content/ids.h"

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace blobber {

namespace condition {

struct Carrying {
    static constexpr std::string_view KIND = "carrying";
    ItemId item;
    int count = 1;
    bool is = true;
};
struct Flag {
    static constexpr std::string_view KIND = "flag";
    std::string flag;
    bool is = true;
};
struct Hunted {
    static constexpr std::string_view KIND = "hunted";
    bool is = true;
};
struct Hurt {
    static constexpr std::string_view KIND = "hurt";
    int below = 100;
};
struct Resting {
    static constexpr std::string_view KIND = "resting";
    bool is = true;
};
struct In {
    static constexpr std::string_view KIND = "in";
    LevelId level;
};
struct Hour {
    static constexpr std::string_view KIND = "hour";
    /// It goes through midnight if `to` is the earlier.
    int from{};
    int to{};
};
struct Open {
    static constexpr std::string_view KIND = "open";
    PlaceId fixture;
    bool is = true;
};
struct Slain {
    static constexpr std::string_view KIND = "slain";
    MonsterTypeId monster;
    int count = 1;
};
struct Skilled {
    static constexpr std::string_view KIND = "skilled";
    SkillId skill;
    int rank = 1;
};
struct Said {
    static constexpr std::string_view KIND = "said";
    TopicId topic;
    bool is = true;
};
struct Quest {
    static constexpr std::string_view KIND = "quest";
    enum class Is : std::uint8_t { Unheard, UnderWay, Done };
    QuestId quest;
    Is is = Is::Done;
};
struct Stage {
    static constexpr std::string_view KIND = "stage";
    StageId stage;
};

std::span<const std::string_view> names_of(Quest::Is);
void describe(Fields& fields, Carrying& condition);
void describe(Fields& fields, Flag& condition);
void describe(Fields& fields, Hunted& condition);
void describe(Fields& fields, Hurt& condition);
void describe(Fields& fields, Resting& condition);
void describe(Fields& fields, In& condition);
void describe(Fields& fields, Hour& condition);
void describe(Fields& fields, Open& condition);
void describe(Fields& fields, Slain& condition);
void describe(Fields& fields, Skilled& condition);
void describe(Fields& fields, Said& condition);
void describe(Fields& fields, Quest& condition);
void describe(Fields& fields, Stage& condition);

} // namespace condition

using Condition = std::variant<condition::Carrying, condition::Flag, condition::Hunted,
                               condition::Hurt, condition::Resting, condition::In, condition::Hour,
                               condition::Open, condition::Slain, condition::Skilled,
                               condition::Said, condition::Quest, condition::Stage>;
/// Holds when all of them do.
using Conditions = std::vector<Condition>;

} // namespace blobber
