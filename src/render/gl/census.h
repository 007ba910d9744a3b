// Questions for the driver that only measuring asks.
#pragma once

namespace blobber::render {

/// Returns when all that has been asked for is drawn.
void await_drawing();

/// How many buffers, vertex arrays, textures, renderbuffers, framebuffers, shaders and programs
/// the current context holds, whoever made them.
[[nodiscard]] int count_gl_objects();

} // namespace blobber::render
