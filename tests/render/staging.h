// The fixture of tests that ask what a frame holds.
#pragma once

#include "render/samples.h"
#include "render/stage/stage.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber::render {

/// A party that looks north over the proving ground, and the frames that it would see.
struct Staging : testing::Test {
    test::Arena arena;
    const Content& content = arena.content;
    World& world = arena.world;
    const Level& level = content.levels.at(world.level);
    Scene scene{content};
    View view{.eye = world.party.eye(), .aim = world.party.aim};
    Sight sight{level.layout, view, 60.0F};
    Probes probes{level, {}};
    Vec3 ahead{40.0F, 0.0F, 34.0F};

    [[nodiscard]] Stage frame(void (*fill)(Stage&)) const {
        Stage stage{world, content, level, test::art(), scene, view, sight, probes};
        fill(stage);
        return stage;
    }
};

} // namespace blobber::render
