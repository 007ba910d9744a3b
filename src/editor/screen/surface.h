// The editors' own Dear ImGui context. Only paint() needs OpenGL, so a script can work them unseen.
#pragma once

#include "editor/screen/feed.h"
#include "editor/screen/fonts.h"
#include "render/gl/object.h"

#include <imgui.h>

#include <map>

namespace blobber::editor {

class Surface {
public:
    /// The name of the one picture that is no file: the 3D view.
    static constexpr const char* LIVE_PICTURE = "live";

    explicit Surface(ui::Typeface typeface);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    /// Once it has painted, it must go before the OpenGL context does.
    ~Surface();

    /// Makes its context the current one, which the game's interface also does for its own.
    void take_over() const { ImGui::SetCurrentContext(context_); }
    void begin_frame(glm::ivec2 pixels, glm::ivec2 window, float seconds);
    /// Draws the last frame over the bound framebuffer. `live` is OpenGL's name for a texture.
    [[nodiscard]] Result<> paint(unsigned live);

    /// Stands for a PNG file, which is read when it is first painted. It repeats beyond its edges.
    [[nodiscard]] ImTextureID picture(const std::string& file);
    [[nodiscard]] const Fonts& fonts() const { return fonts_; }
    [[nodiscard]] Feed& feed() { return feed_; }
    /// Pixels to a unit.
    [[nodiscard]] float scale() const { return scale_; }

private:
    [[nodiscard]] unsigned texture_of(const std::string& name);

    ui::Typeface typeface_;
    ImGuiContext* context_;
    Feed feed_;
    Fonts fonts_;
    float scale_{};
    bool has_back_end_ = false;
    /// A picture stands as its place in this list, until it is painted.
    std::vector<std::string> names_;
    std::map<std::string, std::size_t> places_;
    std::map<std::string, render::Texture> textures_;
};

} // namespace blobber::editor
