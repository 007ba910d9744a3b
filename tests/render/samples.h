// What the tests of drawing share: the shipped art, and small levels written in place.
#pragma once

#include "render/art/art.h"

namespace blobber::test {

[[nodiscard]] std::filesystem::path assets_folder();
[[nodiscard]] const render::Art& art();

/// Where the shader puts a vertex.
[[nodiscard]] Vec3 skinned(const render::Vertex& vertex, std::span<const glm::mat4> skin);

/// The shipped content with a level "sample" of 1.5 m cells. In `rows`, `.` is a room 4 m high,
/// `^` one whose floor is 1 m higher, `s` stairs that climb north between them, and `o` open sky.
/// `more` is further fields of the level, each with a comma before it.
[[nodiscard]] Content with_sample(std::string_view rows, std::string_view more = "");
inline const LevelId SAMPLE{"sample"};

} // namespace blobber::test
