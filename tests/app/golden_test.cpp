// Holds the renderer to stored pictures, with room for drivers that round or filter differently.
// BLOBBER_GOLDEN=write stores what is drawn now.
#include "app/display.h"
#include "base/files.h"
#include "render/capture.h"
#include "sim/new_world.h"
#include "support/fixtures.h"

#include <epoxy/gl.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace blobber {
namespace {

constexpr glm::ivec2 GOLDEN_SIZE{320, 192};
/// Of 255, in any channel of any square of 8 x 8 pixels, and over all of them.
constexpr int MOST_IN_A_SQUARE = 20;
constexpr double MOST_ON_AVERAGE = 2.0;

struct Unlikeness {
    int worst{};
    double mean{};

    Unlikeness(const render::Image& one, const render::Image& other) {
        const auto squares = [](const render::Image& image) {
            return halved(halved(halved(image))).pixels;
        };
        const std::vector<glm::u8vec4> ours = squares(one);
        const std::vector<glm::u8vec4> theirs = squares(other);
        for (std::size_t index = 0; index < ours.size(); ++index) {
            const glm::ivec3 apart =
                glm::abs(glm::ivec3{ours[index]} - glm::ivec3{theirs.at(index)});
            const int most = std::max({apart.r, apart.g, apart.b});
            worst = std::max(worst, most);
            mean += most / static_cast<double>(ours.size());
        }
    }
    [[nodiscard]] bool tolerated() const {
        return worst <= MOST_IN_A_SQUARE && mean <= MOST_ON_AVERAGE;
    }
};

class Golden : public testing::TestWithParam<Quality> {
protected:
    [[nodiscard]] static std::string preset() {
        return std::array{"low", "medium", "high"}.at(static_cast<std::size_t>(GetParam()));
    }

    [[nodiscard]] render::Image picture_of(const World& world, View view = {}) {
        render::Scene scene{content};
        scene.observe(world, {});
        scene.advance(world, 2.0F);
        view.eye = world.party.eye();
        view.size = GOLDEN_SIZE;
        const Result<> drawn = renderer.draw(world, scene, view);
        EXPECT_TRUE(drawn) << drawn.error();
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return render::capture(GOLDEN_SIZE);
    }

    void expect_as_stored(const std::string& scene, const render::Image& drawn) const {
        const std::string name = fmt::format("{}-{}.png", scene, preset());
        if (const char* asked = std::getenv("BLOBBER_GOLDEN");
            asked != nullptr && std::string_view{asked} == "write") {
            ASSERT_TRUE(write_png(folder / name, drawn));
        }
        const Unlikeness apart{drawn, render::read_png(folder / name).value()};
        if (!apart.tolerated()) {
            const std::filesystem::path kept = std::filesystem::absolute(name);
            ADD_FAILURE() << name << " differs by " << apart.worst << " at worst and " << apart.mean
                          << " on average. " << (write_png(kept, drawn) ? kept.string() : "");
        }
    }

    std::filesystem::path folder = test::in_source("tests/app/golden");
    Content content =
        test::content_with("levels/golden.json", read_file(folder / "levels.json").value());
    std::unique_ptr<Display> display =
        Display::open({.size = GOLDEN_SIZE}, Visibility::Unseen).value();
    Renderer renderer = Renderer::create(content, assets_folder(), GetParam()).value();
};

TEST_P(Golden, AHallAndAYardByDayAndNightLookAsTheyDid) {
    World hall = new_world(content, {"golden-hall"}, 1);
    const render::Image whole = picture_of(hall);
    expect_as_stored("hall", whole);
    EXPECT_LT(Unlikeness(whole, picture_of(hall, {.render_scale = 0.5F})).mean, 4.0);
    // The tolerance is narrow enough to be of use.
    EXPECT_FALSE(Unlikeness(whole, picture_of(hall, {.brightness = 1.2F})).tolerated());
    hall.here().monsters.clear();
    EXPECT_FALSE(Unlikeness(whole, picture_of(hall)).tolerated());

    World yard = new_world(content, {"golden-yard"}, 1);
    yard.now = Ticks{2 * 3600};
    expect_as_stored("day", picture_of(yard));
    yard.now = Ticks{15 * 3600};
    expect_as_stored("night", picture_of(yard));
}

INSTANTIATE_TEST_SUITE_P(EachQuality, Golden,
                         testing::Values(Quality::Low, Quality::Medium, Quality::High));

} // namespace
} // namespace blobber
