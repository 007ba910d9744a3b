// Lays a Target over the screen, stretched to fit.
#pragma once

#include "render/gl/program.h"
#include "render/gl/target.h"

namespace blobber::render {

/// Mesa's software renderer has a path for this that is about three times as quick as a blit. It is
/// taken only for a SCREEN_FORMAT, on a screen with no depth buffer, by a shader that only reads.
class Copier {
public:
    static constexpr glm::vec4 WHOLE{0.0F, 0.0F, 1.0F, 1.0F};

    /// From the folder of shaders. The error names the file.
    [[nodiscard]] Result<> build(const std::filesystem::path& folder);

    /// Into the bound framebuffer, with whatever blending is on. Each box is its left, bottom,
    /// right and top, as parts of the whole.
    void copy(const Target& source, std::span<const glm::vec4> boxes = {&WHOLE, 1}) const;

private:
    Program program_;
    VertexArray no_vertices_;
};

} // namespace blobber::render
