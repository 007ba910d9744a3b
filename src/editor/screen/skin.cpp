#include "editor/screen/skin.h"

namespace blobber::editor {

void apply_skin(ImGuiStyle& style) {
    using namespace colour;
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {GAP, GAP};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    style.WindowMinSize = {4, 4};
    style.FrameRounding = style.PopupRounding = style.GrabRounding = 3;
    style.WindowBorderSize = style.PopupBorderSize = style.FrameBorderSize = 1;
    const std::initializer_list<std::pair<ImGuiCol, Tint>> colours{
        {ImGuiCol_Text, BONE},
        {ImGuiCol_TextDisabled, FAINT},
        {ImGuiCol_WindowBg, PANEL},
        {ImGuiCol_PopupBg, CARD},
        {ImGuiCol_Border, LINE},
        {ImGuiCol_Separator, LINE},
        {ImGuiCol_FrameBg, WELL},
        {ImGuiCol_FrameBgHovered, CARD},
        {ImGuiCol_FrameBgActive, CARD},
        {ImGuiCol_Button, BUTTON},
        {ImGuiCol_ButtonHovered, LIT},
        {ImGuiCol_ButtonActive, LIT},
        {ImGuiCol_Header, BUTTON},
        {ImGuiCol_HeaderHovered, LIT},
        {ImGuiCol_HeaderActive, LIT},
        {ImGuiCol_CheckMark, GOLD},
        {ImGuiCol_ScrollbarBg, WELL.faded(0.5F)},
        {ImGuiCol_ScrollbarGrab, LINE},
        {ImGuiCol_ScrollbarGrabHovered, BRASS},
        {ImGuiCol_ScrollbarGrabActive, GOLD},
        {ImGuiCol_TextSelectedBg, SELECTION},
        {ImGuiCol_ModalWindowDimBg, NIGHT.faded(0.6F)}};
    for (const auto& [part, tint] : colours) {
        style.Colors[part] = {tint.red, tint.green, tint.blue, tint.opacity};
    }
}

} // namespace blobber::editor
