// Puts the real game into each mode that content/clocks.json names, and watches every clock.
#include "app/loop.h"
#include "content/clocks/checker.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using clocks::Word;
using Reading = std::optional<double>;

/// Its bolts are so slow that one outlasts the first steps of a rest.
const Content& content_with_slow_bolts() {
    static const Content slowed = [] {
        Content copy = test::content();
        copy.shots.at({"fire-bolt"}).speed = 1;
        return copy;
    }();
    return slowed;
}

/// The game in one mode, come to from real time or from turns.
class Stay : public LoopTest {
public:
    Stay(const std::string& mode, std::string value, bool from_turns)
        : LoopTest(content_with_slow_bolts()), value_(std::move(value)) {
        run({"set gameplay/turn_timer 10"});
        if (mode == "main-menu") {
            run({"frames 1"});
            return;
        }
        run({"new proving-ground"});
        if (mode != "resting") {
            run({"spawn ghoul 150 150"});
        }
        if (mode == "turn-based" || (from_turns && mode != "real-time")) {
            run({"key tap Enter"});
        }
        run({"frames 5"});
        if (value_ == "runtime.shot_life") {
            loose_a_shot();
        }
        if (mode == "resting") {
            run({"key tap R", "click Rest", "expect /resting == true"});
        } else if (mode == "screen") {
            run({"key tap I", "expect /screen == inventory"});
        } else if (mode == "paused") {
            run({"key tap Escape", "expect /screen == pause"});
        } else {
            run({"expect /mode == " + mode});
        }
    }

    /// What the value does with no input, and then with a key held that would step the clock.
    Word observe() {
        const Reading first = read();
        if (changes_from(first)) {
            return Word::Running;
        }
        if (!first) {
            return Word::None;
        }
        run({"key down W"});
        return changes_from(first) ? Word::Steps : Word::Paused;
    }

private:
    void TestBody() override {}

    void loose_a_shot() {
        Game game = *loop->host().game();
        game.world.here().shots.push_back({.id = ++game.world.last_id,
                                           .position = {10, 2, 10},
                                           .direction = {1, 0, 0},
                                           .life = {5000},
                                           .strike = {.shot = {"fire-bolt"}}});
        loop->host().enter(std::move(game));
    }

    bool changes_from(const Reading& first) {
        constexpr int FRAMES = 70;
        for (int frame = 0; frame < FRAMES; ++frame) {
            run({"frames 1"});
            if (read() != first) {
                return true;
            }
        }
        return false;
    }

    Reading read() {
        Host& host = loop->host();
        if (value_ == "runtime.scene_seconds") {
            return host.scene().seconds();
        }
        if (host.game() == nullptr) {
            return std::nullopt;
        }
        const World& world = host.world();
        const std::map<std::string, Reading> readings{
            {"runtime.play_ticks", static_cast<double>(world.now.count)},
            {"runtime.play_seconds", GameClock::play_seconds(world)},
            {"runtime.date", Date::of(world.now).moment().seconds()},
            {"runtime.shot_life",
             world.here().shots.empty() ? Reading{} : world.here().shots.front().life.seconds()},
            {"runtime.idle_steps", host.playthrough()->assists().idle_steps()}};
        return readings.at(value_);
    }

    std::string value_;
};

/// The liveliest that the value is, from either way of playing.
Word observed(const std::string& mode, const std::string& value) {
    const std::set<Word> seen{Stay{mode, value, false}.observe(),
                              Stay{mode, value, true}.observe()};
    for (const Word word : {Word::Running, Word::Steps, Word::Paused}) {
        if (seen.contains(word)) {
            return word;
        }
    }
    return Word::None;
}

TEST(DeclaredClocks, TheyAreTheGamesClocksAndModes) {
    const clocks::Declaration declared = clocks::check_game(test::in_source()).declaration;
    EXPECT_THAT(declared.modes, testing::UnorderedElementsAre("real-time", "turn-based", "resting",
                                                              "screen", "paused", "main-menu"));
    std::map<std::string, std::vector<std::string>> advances;
    for (const clocks::Clock& clock : declared.clocks) {
        advances[clock.name] = clock.advances;
    }
    EXPECT_EQ(advances,
              (decltype(advances){{"play_time", {"runtime.play_ticks", "runtime.play_seconds"}},
                                  {"calendar", {"runtime.date"}},
                                  {"shots", {"runtime.shot_life"}},
                                  {"presentation", {"runtime.scene_seconds"}},
                                  {"turn_timer", {"runtime.idle_steps"}}}));
}

TEST(DeclaredClocks, EveryCellIsWhatTheGameDoes) {
    const clocks::Declaration declared = clocks::check_game(test::in_source()).declaration;
    ASSERT_FALSE(declared.clocks.empty());
    for (const clocks::Clock& clock : declared.clocks) {
        for (const std::string& mode : declared.modes) {
            for (const std::string& value : clock.advances) {
                EXPECT_EQ(name_of(observed(mode, value)), name_of(clock.word_in(mode).value()))
                    << value << " in " << mode;
            }
        }
    }
}

TEST(DeclaredClocks, EveryUnchangedBlockOfTheManualHolds) {
    const clocks::Declaration declared = clocks::check_game(test::in_source()).declaration;
    ASSERT_FALSE(declared.unchanged.empty());
    for (const clocks::Unchanged& block : declared.unchanged) {
        for (const std::string& mode : block.modes) {
            for (const std::string& value : block.values) {
                EXPECT_EQ(name_of(observed(mode, value)), "paused") << value << " in " << mode;
            }
        }
    }
}

} // namespace
} // namespace blobber
