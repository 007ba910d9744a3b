// A level with an offer is played by itself, from the main menu.
#include "app/loop.h"

namespace blobber {
namespace {

constexpr std::string_view CORRIDOR = R"({"a-corridor": {
  "name": "The Corridor", "offer": "Walk to the end.", "cell_size": 2, "start": {"at": [3, 0, 7]},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["###", "#.#", "#.#", "#.#", "#.#", "###"]],
  "triggers": {"ending": {"zone": {"from": [2, -1, 2], "to": [4, 2, 4]},
                          "effects": [{"kind": "win", "text": "Daylight."}]}}}})";

std::vector<std::string> labels_of(const MainLoop& loop) {
    std::vector<std::string> labels;
    std::ranges::transform(loop.interface().widgets(), std::back_inserter(labels),
                           &ui::Widget::label);
    return labels;
}

class Trial : public LoopTest {
protected:
    Trial() : LoopTest(test::content_with("levels/corridor.json", CORRIDOR)) {}
};

TEST_F(Trial, BeginsInItsLevelAtTheChosenDifficultyAndItsVictoryNamesIt) {
    run({"click Trials", "click \"The Corridor\"", "key tap Up", "key tap Right", "click Begin",
         "expect /level == a-corridor"});
    EXPECT_EQ(loop->host().world().difficulty, Difficulty::Hard);
    run({"place 3 3", "frames 100", "expect /screen == victory"});
    EXPECT_THAT(labels_of(*loop), testing::IsSupersetOf({"Trial won: The Corridor", "Daylight."}));
}

TEST_F(Trial, ReachedInTheCampaignItsVictoryIsTheStorys) {
    run({"new undercroft", "goto a-corridor", "place 3 3", "frames 100",
         "expect /screen == victory"});
    EXPECT_THAT(labels_of(*loop), testing::Contains("Daylight."));
    EXPECT_THAT(labels_of(*loop), testing::Not(testing::Contains("Trial won: The Corridor")));
}

TEST_F(Trial, TakesAPartyOfOnesOwn) {
    run({"click Trials", "click \"The Corridor\"", "click \"Create a party\"", "click Begin",
         "expect /level == a-corridor"});
}

class NoTrial : public LoopTest {
protected:
    NoTrial() : LoopTest(without_offers()) {}

    static Content without_offers() {
        Content content = test::content();
        for (auto& [id, level] : content.levels) {
            level.offer.clear();
        }
        return content;
    }
};

TEST_F(NoTrial, LeavesTheEntryOutOfTheMainMenu) {
    run({"frames 1"});
    EXPECT_THAT(labels_of(*loop), testing::Contains("New game"));
    EXPECT_THAT(labels_of(*loop), testing::Not(testing::Contains("Trials")));
}

} // namespace
} // namespace blobber
