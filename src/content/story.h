// Definitions of people, what can be said to them, and quests.
#pragma once

#include "content/effect.h"

namespace blobber {

struct Greeting {
    Conditions when;
    std::string text;
};

struct Topic {
    std::string id;
    /// The party's words, and the person's.
    std::string ask;
    std::string answer;
    Conditions when;
    /// The id of the topic that leads to this one.
    std::string after;
    /// Only one of the topics that it leads to can ever be taken.
    bool choice = false;
    /// While these do not hold it is shown, and refused.
    Conditions needs;
    std::string refusal;
    Effects effects;
    /// Its effects can be had more than once.
    bool again = false;
};

struct Person {
    std::string name;
    std::string calling;
    PortraitId portrait;
    /// The first whose conditions hold is used.
    std::vector<Greeting> greetings;
    std::vector<Topic> topics;
};

struct QuestStage {
    std::string id;
    /// For the journal: what to do, and where.
    std::string text;
    PlaceId where;
    /// If these do not hold as its turn comes, it is left out.
    Conditions when;
    Conditions until;
    Effects effects;
};

struct Quest {
    std::string name;
    bool main = false;
    int order{};
    Conditions begins;
    std::vector<QuestStage> stages;
    /// For the journal, once it is done.
    std::string ending;
};

/// `owner/part`, as a PlaceId, TopicId or StageId is written.
[[nodiscard]] inline std::string part_id(const std::string& owner, const std::string& part) {
    return owner + "/" + part;
}

void describe(Fields& fields, Greeting& greeting);
void describe(Fields& fields, Topic& topic);
void describe(Fields& fields, Person& person);
void describe(Fields& fields, QuestStage& stage);
void describe(Fields& fields, Quest& quest);

} // namespace blobber
