// Starts Dear ImGui and runs its frames, by calls that versions 1.86 to 1.91 share.
#include "ui/paint/imgui_session.h"

#include <backends/imgui_impl_opengl3.h>

#include <cstdint>

namespace blobber::ui {

void ImGuiSession::Release::operator()(ImGuiContext* context) const {
    ImGui::SetCurrentContext(context);
    if (ImGui::GetIO().BackendRendererUserData != nullptr) {
        ImGui_ImplOpenGL3_Shutdown();
    }
    ImGui::DestroyContext(context);
}

Result<ImGuiSession> ImGuiSession::start() {
    ImGuiSession session;
    session.context_.reset(ImGui::CreateContext());
    ImGui::SetCurrentContext(session.context_.get());
    ImGui::GetIO().IniFilename = nullptr;
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
        return failure("The interface could not start: it needs OpenGL 3.3.");
    }
    return session;
}

ImDrawList& ImGuiSession::begin_frame(glm::ivec2 pixels) {
    ImGui::SetCurrentContext(context_.get());
    ImGui::GetIO().DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    return *ImGui::GetBackgroundDrawList();
}

void ImGuiSession::end_frame() {
    ImGui::SetCurrentContext(context_.get());
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

ImTextureID ImGuiSession::texture_id(unsigned texture) {
    // A pointer up to 1.91.3 and an integer after it; only this kind of cast makes either.
    return (ImTextureID)std::uintptr_t{texture};
}

} // namespace blobber::ui
