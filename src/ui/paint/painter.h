// Puts a Canvas's marks on the screen, through Dear ImGui's draw list.
#pragma once

#include "content/assets.h"
#include "render/renderer.h"
#include "ui/kit/canvas.h"
#include "ui/paint/glyph_atlas.h"
#include "ui/paint/imgui_session.h"
#include "ui/paint/sheet.h"
#include "ui/paint/snapshots.h"

namespace blobber::ui {

class Painter {
public:
    Painter(ImGuiSession session, Typeface& typeface, Assets assets);

    /// Fails when a picture cannot be read.
    [[nodiscard]] Result<> paint(const Canvas& canvas, Renderer& renderer);

private:
    [[nodiscard]] Result<> load_pictures(const Canvas& canvas, Renderer& renderer);

    // Rectangles are in pixels.
    void draw(ImDrawList& list, Rect rect, Tint tint, const shape::Sprite& sprite) const;
    void draw(ImDrawList& list, Rect rect, Tint tint, const shape::Snapshot& snapshot) const;
    void draw(ImDrawList& list, Rect rect, Tint tint, const shape::Lettering& lettering);
    static void draw(ImDrawList& list, Rect rect, Tint tint, const shape::Wash& wash);
    static void draw(ImDrawList& list, Rect rect, Tint tint, shape::Glow glow);
    static void draw(ImDrawList& list, Rect rect, Tint tint, shape::Disc disc);
    void draw(ImDrawList& list, Rect rect, Tint tint, const shape::Triangle& triangle) const;
    void write(ImDrawList& list, Vec2 at, Tint tint, const shape::Lettering& lettering, Pen pen);

    ImGuiSession session_;
    Typeface* typeface_;
    GlyphAtlas atlas_;
    Assets assets_;
    std::map<std::string, Picture> pictures_;
    Snapshots snapshots_;
    /// Made by the first paint().
    std::optional<Sheet> sheet_;
    float scale_{};
};

} // namespace blobber::ui
