#include "content/story.h"

#include "base/fields.h"

#include <set>

namespace blobber {
namespace {

template <class Part>
void check_ids(Fields& fields, const std::vector<Part>& parts) {
    std::set<std::string> seen;
    for (const Part& part : parts) {
        if (!seen.insert(part.id).second || part.id.empty()) {
            fields.fault("the id \"" + part.id + "\" is empty or is used twice");
        }
    }
}

} // namespace

void describe(Fields& fields, Greeting& greeting) {
    fields.optional("when", greeting.when, "All must hold.");
    fields.required("text", greeting.text, "The words.");
}

void describe(Fields& fields, Topic& topic) {
    fields.required("id", topic.id, "What saves and `said` conditions know it by.");
    fields.required("ask", topic.ask, "The party's words.");
    fields.required("answer", topic.answer, "The person's.");
    fields.optional("when", topic.when, "It is offered only while all hold.");
    fields.optional("after", topic.after, "The id of an earlier topic, which leads to this one.");
    fields.optional("choice", topic.choice,
                    "Only one of the topics that it leads to can be taken.");
    fields.optional("needs", topic.needs, "Unless all hold it is shown, but cannot be taken.");
    fields.optional("refusal", topic.refusal, "Says what is lacking then.");
    fields.optional("effects", topic.effects,
                    "Happen with the answer. Then it is offered no more.");
    fields.optional("again", topic.again, "It stays on offer, effects and all.");
    if (!topic.needs.empty() && topic.refusal.empty()) {
        fields.fault(R"(a topic with "needs" must have a "refusal")");
    }
}

void describe(Fields& fields, Person& person) {
    fields.required("name", person.name, "What players see.");
    fields.optional("calling", person.calling, "Shown under the name.");
    fields.required("portrait", person.portrait, "Their face.");
    fields.required("greetings", person.greetings, "The first whose conditions hold is used.");
    fields.optional("topics", person.topics, "In the order offered.");
    if (person.greetings.empty() || !person.greetings.back().when.empty()) {
        fields.fault(R"(the last of the "greetings" must have no "when")");
    }
    check_ids(fields, person.topics);
    std::set<std::string> earlier{""};
    for (const Topic& topic : person.topics) {
        if (!earlier.contains(topic.after)) {
            fields.fault("\"" + topic.id + "\" comes after \"" + topic.after +
                         "\", which is not an earlier topic");
        }
        earlier.insert(topic.id);
    }
}

void describe(Fields& fields, QuestStage& stage) {
    fields.required("id", stage.id, "What saves and `stage` conditions know it by.");
    fields.required("text", stage.text, "What the journal says to do.");
    fields.required("where", stage.where,
                    "Where the journal and the map send the party: `LEVEL`, or `LEVEL/NAME` for a "
                    "place, fixture, monster or trigger's zone.");
    fields.optional("when", stage.when, "Unless all hold as its turn comes, it is left out.");
    fields.required("until", stage.until, "It is passed as soon as all hold.");
    fields.optional("effects", stage.effects, "Happen then.");
}

void describe(Fields& fields, Quest& quest) {
    fields.required("name", quest.name, "What players see.");
    fields.optional("main", quest.main, "Part of the main story.");
    fields.optional("order", quest.order,
                    "Of quests that begin together, the lowest is to be done first.", {0, 1000});
    fields.required("begins", quest.begins, "It begins as soon as all hold.");
    fields.required("stages", quest.stages, "In order.");
    fields.required("ending", quest.ending, "What the journal says once it is done.");
    if (quest.stages.empty()) {
        fields.fault(R"(a quest needs "stages")");
    }
    check_ids(fields, quest.stages);
}

} // namespace blobber
