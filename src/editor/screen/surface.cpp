#include "editor/screen/surface.h"

#include "editor/screen/imgui_input.h"
#include "editor/screen/skin.h"
#include "render/gl/textures.h"
#include "ui/paint/imgui_session.h"

#include <backends/imgui_impl_opengl3.h>

namespace blobber::editor {
namespace {

constexpr const char* FONT_PICTURE = "font";
/// Above any name that OpenGL would give a texture.
constexpr unsigned FIRST_STAND_IN = 1U << 30U;
constexpr Vec2 LEAST_LAYOUT{1280, 720};

/// A larger window shows both more and larger things, in quarter steps that keep letters sharp.
float scale_for(glm::ivec2 pixels) {
    const Vec2 fits = Vec2{pixels} / LEAST_LAYOUT;
    const float fit = std::min(fits.x, fits.y);
    return fit < 1 ? std::max(std::floor(fit * 16) / 16, 0.25F)
                   : std::max(std::floor(fit * 0.85F * 4) / 4, 1.0F);
}

} // namespace

Surface::Surface(ui::Typeface typeface)
    : typeface_{std::move(typeface)}, context_{ImGui::CreateContext()} {
    take_over();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    imgui_input::introduce();
    apply_skin(ImGui::GetStyle());
}

Surface::~Surface() {
    take_over();
    if (has_back_end_) {
        ImGui_ImplOpenGL3_Shutdown();
    }
    ImGui::DestroyContext(context_);
}

void Surface::begin_frame(glm::ivec2 pixels, glm::ivec2 window, float seconds) {
    take_over();
    ImGuiIO& io = ImGui::GetIO();
    if (std::exchange(scale_, scale_for(pixels)) != scale_for(pixels)) {
        fonts_ = make_fonts(typeface_, scale_);
        textures_.erase(FONT_PICTURE);
    }
    io.Fonts->SetTexID(picture(FONT_PICTURE));
    const Vec2 size = Vec2{pixels} / scale_;
    io.DisplaySize = im(size);
    io.DisplayFramebufferScale = {scale_, scale_};
    io.DeltaTime = std::max(seconds, 1e-4F);
    feed_.give(size / Vec2{window});
    ImGui::NewFrame();
}

ImTextureID Surface::picture(const std::string& file) {
    const auto [place, is_new] = places_.try_emplace(file, names_.size());
    if (is_new) {
        names_.push_back(file);
    }
    return ui::ImGuiSession::texture_id(FIRST_STAND_IN + static_cast<unsigned>(place->second));
}

unsigned Surface::texture_of(const std::string& name) {
    if (!textures_.contains(name)) {
        // The check names a picture that cannot be read, so here it is only left blank.
        const render::Image blank{{1, 1}, {glm::u8vec4{0}}};
        textures_.emplace(name, render::upload_picture(
                                    name == FONT_PICTURE ? fonts_.atlas
                                                         : render::read_png(name).value_or(blank)));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
        // Blending two mipmaps doubles the cost without a graphics card.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    return textures_.at(name).name();
}

Result<> Surface::paint(unsigned live) {
    take_over();
    if (!std::exchange(has_back_end_, true) && !ImGui_ImplOpenGL3_Init("#version 330 core")) {
        return failure("The editors could not start: they need OpenGL 3.3.");
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImDrawData* frame = ImGui::GetDrawData();
    for (int list = 0; list < frame->CmdListsCount; ++list) {
        for (ImDrawCmd& command : frame->CmdLists[list]->CmdBuffer) {
            // Whether it is a pointer or an integer depends on ImGui's version.
            if (const auto id = (std::uintptr_t)command.TextureId; id >= FIRST_STAND_IN) {
                const std::string& name = names_.at(id - FIRST_STAND_IN);
                command.TextureId =
                    ui::ImGuiSession::texture_id(name == LIVE_PICTURE ? live : texture_of(name));
            }
        }
    }
    glClearColor(colour::GROUND.red, colour::GROUND.green, colour::GROUND.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(frame);
    return {};
}

} // namespace blobber::editor
