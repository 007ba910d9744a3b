// How much one picture asked of the graphics driver.
#pragma once

namespace blobber::render {

struct Tally {
    int draws{};
    int triangles{};
    /// Models that go about: monsters, bodies, shots and hands.
    int puppets{};
    /// Those that move, and were used.
    int lights{};
};

} // namespace blobber::render
