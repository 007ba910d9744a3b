// Field descriptions, and the dice that they can hold.
#include "base/field_reader.h"
#include "base/field_writer.h"
#include "base/json.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

#include <bit>
#include <set>

namespace blobber {
namespace {

using testing::ElementsAre;

struct Sample {
    int count = 1;
    float size{};
    Ticks delay;
    Roll roll;
    Id<"things"> thing;
    std::map<std::string, std::vector<Vec2>> paths;
    bool operator==(const Sample&) const = default;
};

void describe(Fields& fields, Sample& sample) {
    fields.required("count", sample.count, "", {0, 20});
    fields.optional("size", sample.size, "");
    fields.optional("delay", sample.delay, "", seconds());
    fields.optional("roll", sample.roll, "");
    fields.optional("thing", sample.thing, "");
    fields.optional("paths", sample.paths, "");
}

std::vector<std::string> read(std::string_view json, Sample& sample) {
    Findings findings;
    read_fields(parse_json(json, "f").value(), "f", sample, findings);
    std::vector<std::string> lines;
    for (const Fault& fault : findings.faults) {
        lines.push_back(fault.text());
    }
    for (const Reference& reference : findings.references) {
        lines.push_back("uses " + reference.kind + "/" + reference.id);
    }
    return lines;
}

TEST(Fields, SecondsAreRoundedOnceAndIdsAreCollected) {
    Sample sample;
    EXPECT_THAT(read(R"({"count": 12.0, "delay": 0.05, "thing": "bell"})", sample),
                ElementsAre("uses things/bell"));
    EXPECT_EQ(sample.count, 12);
    EXPECT_EQ(sample.delay, Ticks{3});
}

TEST(Fields, EveryFaultIsReportedAndTheRestStillLoads) {
    Sample sample;
    EXPECT_THAT(read("{\"count\": 2.9,\n\"sise\": 1,\n\"delay\": -1,\n\"roll\": \"2x6\",\n"
                     "\"paths\": {\"a\": [[1]]},\n\"size\": 4}",
                     sample),
                ElementsAre("f:1:11: count: expected a whole number, not 2.9",
                            "f:3:10: delay: -1 is outside 0 to 3600",
                            R"(f:4:9: roll: "2x6" is not a roll such as "2d6+3" or "5")",
                            "f:5:17: a: expected a list of 2 numbers",
                            R"(f:2:1: unknown key "sise"; did you mean "size"?)"));
    EXPECT_EQ(sample.size, 4);
    EXPECT_EQ(sample.count, 1);
    EXPECT_THAT(read("{}", sample), ElementsAre(R"(f:1:1: the key "count" is missing)"));
}

TEST(Fields, AnyFloatComesBackBitForBit) {
    Dice dice = Dice::seeded(test::seed(), "floats");
    for (int round = 0; round < 2000; ++round) {
        const auto size = round == 0 ? -0.0F : std::bit_cast<float>(static_cast<int>(dice.next()));
        if (std::abs(size) < 1e15F) {
            const Sample written{.size = size, .roll = {2, 6, -1}, .paths = {{"a", {{size, 1}}}}};
            Sample back;
            ASSERT_THAT(read(to_json(write_fields(written)), back), ElementsAre());
            ASSERT_EQ(back, written);
            ASSERT_EQ(std::signbit(back.size), std::signbit(size));
        }
    }
}

TEST(Dice, RollsAreReadAsPeopleWriteThem) {
    EXPECT_EQ(Roll::parse("2D6 + 3"), (Roll{2, 6, 3}));
    EXPECT_EQ(Roll::parse("d8-1"), (Roll{1, 8, -1}));
    EXPECT_EQ(Roll::parse("5"), (Roll{0, 0, 5}));
    for (const char* bad : {"", "2d", "2d0", "-1", "2d6+", "2d6+-1", "2d6x", "99999999999d6"}) {
        EXPECT_FALSE(Roll::parse(bad)) << bad;
    }
}

TEST(Dice, ARollGivesEveryTotalInItsRangeAndNoOther) {
    Dice dice = Dice::seeded(test::seed(), "totals");
    std::set<int> totals;
    for (int round = 0; round < 2000; ++round) {
        totals.insert(dice.roll({2, 3, 1}));
    }
    EXPECT_THAT(totals, ElementsAre(3, 4, 5, 6, 7));
    EXPECT_NE(Dice::seeded(1, "a").next(), Dice::seeded(1, "b").next());
}

} // namespace
} // namespace blobber
