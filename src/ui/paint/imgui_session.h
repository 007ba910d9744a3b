// Dear ImGui's context and OpenGL back end. All that depends on its version is behind this file.
#pragma once

#include "base/result.h"

#include <glm/vec2.hpp>
#include <imgui.h>

#include <memory>

namespace blobber::ui {

/// It has no platform back end, so it never reads a device.
class ImGuiSession {
public:
    /// Needs a current OpenGL context, as do all its other functions.
    [[nodiscard]] static Result<ImGuiSession> start();

    /// The list to draw into until end_frame().
    [[nodiscard]] ImDrawList& begin_frame(glm::ivec2 pixels);
    void end_frame();

    [[nodiscard]] static ImTextureID texture_id(unsigned texture);

private:
    struct Release {
        void operator()(ImGuiContext* context) const;
    };

    std::unique_ptr<ImGuiContext, Release> context_;
};

} // namespace blobber::ui
