// Easing playback during a monster's warning, through the real main loop.
#include "app/program.h"

namespace blobber {
namespace {

/// Everybody swings, so that the clock plays on while a boar paws the ground.
std::vector<Value> charge(const std::string& settings) {
    std::string script =
        settings + "\nnew proving-ground\ngod on\nspawn boar 40 28\nkey down Enter\nkey down F\n";
    for (int tick = 10; tick <= 300; tick += 10) {
        script += "until tick " + std::to_string(tick) + "\nstate\n";
    }
    return play(script);
}

TEST(Tells, EasingIsOnByDefaultAndChangesNothingButTheRate) {
    const std::vector<Value> eased = charge("");
    const std::vector<Value> brisk = charge("set gameplay/ease_tells false");
    ASSERT_EQ(eased.size(), brisk.size());
    int slowed = 0;
    for (std::size_t look = 0; look < eased.size(); ++look) {
        EXPECT_EQ(at(eased[look], "hash"), at(brisk[look], "hash"));
        if (at(eased[look], "rate") != at(brisk[look], "rate")) {
            EXPECT_EQ(std::stod(at(eased[look], "rate")), 1);
            EXPECT_EQ(std::stod(at(brisk[look], "rate")), 3);
            ++slowed;
        }
    }
    EXPECT_GT(slowed, 0);
    EXPECT_LT(slowed, std::ssize(eased));
}

} // namespace
} // namespace blobber
