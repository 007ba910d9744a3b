// Loads the art once, and writes sample levels.
#include "render/samples.h"

#include "support/fixtures.h"

#include <fmt/format.h>

#include <stdexcept>

namespace blobber::test {

std::filesystem::path assets_folder() {
    return test::in_source("assets");
}

const render::Art& art() {
    static const render::Art loaded{content(), assets_folder()};
    return loaded;
}

Vec3 skinned(const render::Vertex& vertex, std::span<const glm::mat4> skin) {
    Vec3 at{};
    for (int slot = 0; slot < 4; ++slot) {
        at += render::carry(skin[vertex.joints[slot]], vertex.position) * vertex.weights[slot];
    }
    return at;
}

Content with_sample(std::string_view rows, std::string_view more) {
    constexpr std::string_view STONE = R"("floor_material": "flagstone", "wall_material": "brick")";
    return content_with("levels/sample.json", fmt::format(R"({{"sample": {{
        "name": "Sample", "start": {{"at": [0.75, 0, 0.75]}},
        "legend": {{".": {{"floor": 0, "ceiling": 4, {0}}},
                    "^": {{"floor": 1, "ceiling": 4, {0}}},
                    "s": {{"floor": 0, "ceiling": 4, "rise": 1, "stairs": true, {0}}},
                    "o": {{"floor": 0, {0}}}}},
        "layers": [[{1}]]{2}}}}})",
                                                          STONE, rows, more));
}

} // namespace blobber::test
