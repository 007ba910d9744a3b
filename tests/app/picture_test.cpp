// The camera in a talk, the loading screen and the screenshot key, in the real main loop.
#include "app/loop.h"
#include "render/art/image.h"

#include <fmt/core.h>

namespace blobber {
namespace {

namespace fs = std::filesystem;

class Pictures : public LoopTest {
protected:
    [[nodiscard]] const ui::Widget* widget(std::string_view label) const {
        const auto widgets = loop->interface().widgets();
        const auto found = std::ranges::find(widgets, label, &ui::Widget::label);
        return found != widgets.end() ? &*found : nullptr;
    }
};

TEST_F(Pictures, ATalkPutsTheSpeakersFaceAboveThePanelAndThenGivesTheViewBack) {
    const Fixture& linnet = test::content().levels.at({"underbell"}).fixtures.at("linnet");
    const Vec2 before_her = flat(linnet.at) + heading(linnet.yaw) * 1.5F;
    run({"new underbell",
         fmt::format("place {} {} {} {}", before_her.x, before_her.y, linnet.yaw + 190,
                     linnet.at.y),
         "frames 2"});
    const View own = loop->view();
    run({"key tap E", "expect /screen == talk", "frames 30"});
    const Vec2 face = loop->view().project(loop->interface().speaker().value()).value();
    EXPECT_NEAR(face.x, 0.5, 0.01);
    EXPECT_NEAR(face.y, 0.2, 0.01);
    ASSERT_NE(widget("Linnet Verge"), nullptr);
    EXPECT_GT(widget("Linnet Verge")->rect.y, 0.5F * static_cast<float>(own.size.y));

    run({"key tap Escape", "frames 30"});
    EXPECT_EQ(loop->view().aim, own.aim);
    EXPECT_EQ(loop->view().field_of_view, own.field_of_view);
}

TEST_F(Pictures, LoadingHoldsTheGameAndShowsThePlaceAndTheProgress) {
    run({"new undercroft"});
    loop->set_loading(0.4F);
    run({"key down W", "frames 30", "expect /play_ticks == 0"});
    EXPECT_NE(widget(test::content().levels.at({"undercroft"}).name), nullptr);
    ASSERT_NE(widget("Loading"), nullptr);
    EXPECT_EQ(widget("Loading")->value, "40%");

    loop->set_loading({});
    run({"frames 30", "expect /play_ticks == 30"});
    EXPECT_EQ(widget("Loading"), nullptr);
}

TEST_F(Pictures, TheScreenshotKeyKeepsAFileForEachPress) {
    loop->set_viewport({{320, 180}, {320, 180}});
    run({"new proving-ground", "key tap F12", "key tap Escape", "key tap F12"});
    std::vector<render::Image> kept;
    for (const fs::path& file : fs::directory_iterator{folder.path() / "screenshots"}) {
        kept.push_back(render::read_png(file).value());
    }
    ASSERT_EQ(kept.size(), 2U);
    EXPECT_EQ(kept.front().size, glm::ivec2(320, 180));
    EXPECT_NE(kept.front().pixels, kept.back().pixels);
}

TEST_F(Pictures, AScreenshotThatCannotBeKeptSaysWhy) {
    folder.write("screenshots", "a file in the way");
    loop->set_viewport({{320, 180}, {320, 180}});
    run({"new proving-ground", "key tap F12", "expect /screen == alert"});
    EXPECT_THAT(out.str(), testing::HasSubstr("screenshots"));
}

} // namespace
} // namespace blobber
