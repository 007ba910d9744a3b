// A clear sheet over the scene, on which the interface stays drawn from frame to frame. Only what
// has changed is drawn again, since in software a whole HUD costs as much as the scene does.
#pragma once

#include "render/gl/copier.h"
#include "ui/paint/imgui_session.h"
#include "ui/paint/tiles.h"

#include <optional>

namespace blobber::ui {

class Sheet {
public:
    /// Needed before it can be shown. The error names a file in that folder of shaders.
    [[nodiscard]] Result<> build(const std::filesystem::path& folder) {
        return copier_.build(folder);
    }

    /// A texture has changed under its name, so all must be drawn again.
    void wipe() { tiles_ = Tiles{}; }

    /// Ends the session's frame, of which `list` is the whole, and lays the sheet over the bound
    /// framebuffer.
    void show(ImGuiSession& session, ImDrawList& list, glm::ivec2 pixels);

private:
    void bring_up_to_date(ImGuiSession& session, ImDrawList& list, const render::Target& target);

    render::Copier copier_;
    /// Its colours are multiplied by their opacity.
    std::optional<render::Target> target_;
    Tiles tiles_;
};

} // namespace blobber::ui
