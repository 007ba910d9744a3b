// What a level's effects do to the program: notes, checkpoints and the ending.
#include "app/program.h"

namespace blobber {
namespace {

/// A passage with a note at its start, a checkpoint half way and the ending at its far end.
constexpr std::string_view PASSAGE = R"({"passage": {
  "name": "Passage", "cell_size": 2, "start": {"at": [3, 0, 13], "yaw": 90},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["###", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "###"]],
  "fixtures": {"sign": {"type": "plaque", "at": [2, 0, 13], "yaw": -90,
                        "effects": [{"kind": "say", "text": "Go north.", "voice": "note"}]}},
  "triggers": {
    "half-way": {"zone": {"from": [2, -1, 8], "to": [4, 2, 10]},
                 "effects": [{"kind": "checkpoint"}]},
    "way-out": {"zone": {"from": [2, -1, 2], "to": [4, 2, 4]},
                "effects": [{"kind": "win", "text": "Daylight."}]}}}})";

class Story : public testing::Test {
protected:
    Story() { mod.write("levels/passage.json", PASSAGE); }
    std::vector<Value> play_passage(const std::string& script) {
        return play("new passage\n" + script, {"--mod", mod.path()});
    }

    test::Folder mod;
};

TEST_F(Story, ThePressThatOpensANoteDoesNotCloseItNorTheOneThatClosesItReopenIt) {
    const std::vector<Value> states = play_passage("key down E\nframes 120\nstate\nkey up E\n"
                                                   "key down E\nframes 120\nstate\n");
    EXPECT_EQ(at(states.at(0), "screen"), "note");
    EXPECT_EQ(at(states.at(1), "screen"), "world");
}

TEST_F(Story, TheEndingOpensTheVictoryScreenAndTheLastCheckpointCanBeLoaded) {
    const std::vector<Value> printed = play_passage(
        "key down D\nframes 600\nkey up D\nstate\ntry save late\nload auto-1\nstate\n");
    EXPECT_EQ(at(printed.at(0), "screen"), "victory");
    EXPECT_THAT(at(printed.at(1), "error"), testing::HasSubstr("no game in progress"));
    EXPECT_EQ(at(printed.at(2), "screen"), "world");
    EXPECT_NEAR(std::stod(at(printed.at(2), "party/position/2")), 10.0, 0.5);
}

} // namespace
} // namespace blobber
