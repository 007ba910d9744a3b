#include "save/replay/command_fields.h"

#include "base/field_writer.h"
#include "content/references.h"

namespace blobber {
namespace command {
namespace {

struct Part {
    std::string_view name;
    Limits limits;
};

constexpr Limits SLOT{0, PARTY_SIZE - 1};
constexpr Part MEMBER{"member", SLOT};
constexpr Part HERO{"hero", SLOT};
constexpr Part PATIENT{"patient", SLOT};
constexpr Part STACK{"item", COUNT};
constexpr Part HOW_MANY{"count", COUNT};
constexpr Part AT{"at", COORDINATE};

template <class T>
void name_field(Fields& fields, T& value, const Part& part) {
    if constexpr (std::same_as<T, StackId>) {
        name_field(fields, value.number, part);
    } else if constexpr (std::same_as<T, std::optional<StackId>>) {
        std::optional<int> number = value ? std::optional{value->number} : std::nullopt;
        name_field(fields, number, part);
        if (fields.loading()) {
            value = number ? std::optional{StackId{*number}} : std::nullopt;
        }
    } else {
        fields.required(part.name, value, "", part.limits);
    }
}

// These name every field of a Command, in order. One that gains a field no longer compiles.

template <class Given>
void name_all(Fields& /*fields*/, Given& /*given*/) {
    static_assert(std::is_empty_v<Given>);
}

template <class Given>
void name_all(Fields& fields, Given& given, const Part& only) {
    auto& [value] = given;
    name_field(fields, value, only);
}

template <class Given>
void name_all(Fields& fields, Given& given, const Part& first, const Part& second) {
    auto& [one, two] = given;
    name_field(fields, one, first);
    name_field(fields, two, second);
}

template <class Given>
void name_all(Fields& fields, Given& given, const Part& first, const Part& second,
              const Part& third) {
    auto& [one, two, three] = given;
    name_field(fields, one, first);
    name_field(fields, two, second);
    name_field(fields, three, third);
}

} // namespace

void describe(Fields& fields, Steer& steer) {
    auto& [yaw, pitch, stride] = steer;
    constexpr Limits SHARE{-FULL_STRIDE, FULL_STRIDE};
    name_field(fields, yaw, {"yaw", {-WHOLE_TURN, WHOLE_TURN}});
    name_field(fields, pitch, {"pitch", {-STRAIGHT_UP, STRAIGHT_UP}});
    name_all(fields, stride, {"forward", SHARE}, {"right", SHARE}, {"run"});
}

// clang-format off
void describe(Fields& fields, Jump& it)           { name_all(fields, it); }
void describe(Fields& fields, Use& it)            { name_all(fields, it, {"fixture"}); }
void describe(Fields& fields, Disarm& it)         { name_all(fields, it, {"trap"}); }
void describe(Fields& fields, Attack& it)         { name_all(fields, it, MEMBER); }
void describe(Fields& fields, Cast& it)           { name_all(fields, it, MEMBER, {"spell"}, PATIENT); }
void describe(Fields& fields, Drink& it)          { name_all(fields, it, MEMBER, {"potion"}, PATIENT); }
void describe(Fields& fields, Read& it)           { name_all(fields, it, MEMBER, {"scroll"}, PATIENT); }
void describe(Fields& fields, Wait& it)           { name_all(fields, it, MEMBER); }
void describe(Fields& fields, StudyFoe& it)       { name_all(fields, it, MEMBER); }
void describe(Fields& fields, ChangeRank& it)     { name_all(fields, it, MEMBER); }
void describe(Fields& fields, Equip& it)          { name_all(fields, it, MEMBER, STACK, {"place"}); }
void describe(Fields& fields, Unequip& it)        { name_all(fields, it, MEMBER, {"place"}); }
void describe(Fields& fields, RaiseAttribute& it) { name_all(fields, it, HERO, {"attribute"}); }
void describe(Fields& fields, RaiseSkill& it)     { name_all(fields, it, HERO, {"skill"}); }
void describe(Fields& fields, Promote& it)        { name_all(fields, it, HERO); }
void describe(Fields& fields, Study& it)          { name_all(fields, it, HERO, {"book"}); }
void describe(Fields& fields, Ready& it)          { name_all(fields, it, HERO, {"spell"}, {"readied"}); }
void describe(Fields& fields, Craft& it)          { name_all(fields, it, {"recipe"}); }
void describe(Fields& fields, LootNearby& it)     { name_all(fields, it); }
void describe(Fields& fields, Take& it)           { name_all(fields, it, {"chest"}, STACK); }
void describe(Fields& fields, Drop& it)           { name_all(fields, it, STACK, HOW_MANY); }
void describe(Fields& fields, Buy& it)            { name_all(fields, it, {"shop"}, STACK, HOW_MANY); }
void describe(Fields& fields, Sell& it)           { name_all(fields, it, {"shop"}, STACK, HOW_MANY); }
void describe(Fields& fields, BuyBack& it)        { name_all(fields, it, {"shop"}, STACK); }
void describe(Fields& fields, Ask& it)            { name_all(fields, it, {"person"}, {"topic"}); }
void describe(Fields& fields, Journey& it)        { name_all(fields, it, {"from"}, {"to"}); }
void describe(Fields& fields, Descend& it)        { name_all(fields, it, {"from"}, {"seed"}, {"depth", COUNT}); }
void describe(Fields& fields, Annotate& it)       { name_all(fields, it, AT, {"text"}); }
void describe(Fields& fields, Pay& it)            { name_all(fields, it, {"shop"}, {"service"}, HERO); }
void describe(Fields& fields, Rest& it)           { name_all(fields, it); }
void describe(Fields& fields, WaitUntil& it)      { name_all(fields, it, {"until"}); }
void describe(Fields& fields, Rise& it)           { name_all(fields, it); }
void describe(Fields& fields, Wake& it)           { name_all(fields, it); }
void describe(Fields& fields, SetDifficulty& it)  { name_all(fields, it, {"difficulty"}); }
void describe(Fields& fields, Place& it)          { name_all(fields, it, AT, {"yaw", ANGLE}, {"y", COORDINATE}); }
void describe(Fields& fields, GoTo& it)           { name_all(fields, it, {"level"}); }
void describe(Fields& fields, Plunge& it)         { name_all(fields, it, {"descent"}, {"seed"}, {"depth", COUNT}); }
void describe(Fields& fields, Spawn& it)          { name_all(fields, it, {"type"}, AT); }
void describe(Fields& fields, Give& it)           { name_all(fields, it, {"item"}, HOW_MANY); }
void describe(Fields& fields, God& it)            { name_all(fields, it, {"on"}); }
void describe(Fields& fields, Hurt& it)           { name_all(fields, it, HERO, {"amount", COUNT}); }
void describe(Fields& fields, Reward& it)         { name_all(fields, it, {"experience", COUNT}); }
void describe(Fields& fields, Teach& it)          { name_all(fields, it, HERO, {"spell"}); }
// clang-format on

} // namespace command

std::string_view kind_of(const Command& command) {
    return std::visit([]<class Given>(const Given&) { return Given::KIND; }, command);
}

Value write_command(const Command& command) {
    return write_fields(command);
}

Result<Command> read_command(const Value& document, const Content& content) {
    Command command;
    Findings findings;
    read_fields(document, {}, command, findings);
    check_content_references(findings.references, content, findings.faults);
    if (!findings.faults.empty()) {
        return failure(findings.faults.front().cause);
    }
    return command;
}

} // namespace blobber
