// The editors' widgets. All text is drawn as it is typed, and every control is listed for scripts.
#pragma once

#include "base/fields.h"
#include "editor/screen/skin.h"
#include "editor/screen/surface.h"
#include "ui/kit/widget.h"

namespace blobber::editor {

/// What a control is called, and how it is laid out.
struct Tag {
    std::string label;
    /// Tells it from others with that label. Empty where the label will do.
    std::string id;
    std::string help;
    /// Zero suits the label; below zero, it leaves that much of the row.
    float width{};
    bool lit = false;
    bool enabled = true;

    [[nodiscard]] const std::string& key() const { return id.empty() ? label : id; }
};
/// A width that takes the rest of the row.
inline constexpr float REST = -0.01F;

enum class Size : std::uint8_t { Body, Small, Heading };

/// Tells the widgets made while it lives from others of the same name.
class Scope {
public:
    explicit Scope(std::string_view name);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { ImGui::PopID(); }
};

/// A tile of the window, which takes the widgets made while it lives.
class Panel {
public:
    /// It scrolls back to its top when `subject` changes.
    Panel(const char* name, Rect rect, std::string_view subject = {}, ImGuiWindowFlags flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();
};

class Kit {
public:
    explicit Kit(Surface& surface) : surface_{surface} {}

    void begin_frame();
    /// Of the popup or dialog, while there is one.
    [[nodiscard]] std::span<const ui::Widget> widgets() const {
        return overlaid_.empty() ? listed_ : overlaid_;
    }
    /// While set, what is listed is in a popup or a dialog. Answers whether it was before.
    bool set_overlay(bool on) { return std::exchange(overlay_, on); }
    /// The label or id that is to be unfolded and scrolled into sight.
    void want(std::string key);
    [[nodiscard]] const std::string& wanted() const { return wanted_; }
    /// More frames are needed for that.
    [[nodiscard]] bool seeking() const { return frames_to_seek_ > 0; }

    /// A shortcut: it does not fire while text is being typed or a popup is open.
    [[nodiscard]] bool shortcut(std::string_view keys) const;
    [[nodiscard]] Feed& keys() const { return surface_.feed(); }
    [[nodiscard]] Surface& surface() const { return surface_; }

    // For widgets that draw themselves.

    /// Takes room for a control, and answers whether it was clicked.
    bool area(const Tag& tag, Vec2 size, std::string value = {});
    /// Lists the last item, and shows its help.
    void finish(const Tag& tag, std::string value = {}, bool pressable = true);
    void list(const Tag& tag, Rect rect, std::string value = {}, bool pressable = true);
    [[nodiscard]] static Rect last_rect();
    [[nodiscard]] static float room(float width);
    [[nodiscard]] Vec2 measure(std::string_view text, Size size = Size::Body, float wrap = 0) const;
    /// On one line and cut short, from `align` 0 at the left to 1 at the right.
    void letter(Rect rect, std::string_view text, Tint tint, Size size = Size::Body,
                float align = 0) const;
    void write(Vec2 at, std::string_view text, Tint tint, Size size, float wrap) const;
    void picture(Rect rect, const std::string& file, Tint tint = colour::WHITE) const;
    void tooltip(std::string_view text) const;

    void text(std::string_view words, Tint tint = colour::BONE, Size size = Size::Body);
    void note(std::string_view words) { text(words, colour::MUTED, Size::Small); }
    void heading(std::string_view words);
    bool button(const Tag& tag);
    /// A button with no frame, for a sign such as ×.
    bool sign(const Tag& tag, std::string_view glyph);
    /// One of a list. `aside` is shown faintly at the right.
    bool row(const Tag& tag, const std::string& picture = {}, std::string_view aside = {});
    /// Buttons that fill their rows. Answers the index of one that was clicked.
    std::optional<std::size_t> buttons(std::span<const Tag> tags, int across);

    // In fields.cpp. Each answers whether it changed the value.

    bool check(const Tag& tag, bool& value);
    bool number(const Tag& tag, double& value, const Limits& limits, bool whole);
    bool line(const Tag& tag, std::string& value, const char* hint = "");
    /// Wraps, and grows with the text.
    bool prose(const Tag& tag, std::string& value);
    /// Linear RGB, which may be brighter than white.
    bool swatch(const Tag& tag, Colour& value);

private:
    [[nodiscard]] ImFont* font(Size size) const;

    Surface& surface_;
    std::vector<ui::Widget> listed_;
    std::vector<ui::Widget> overlaid_;
    bool overlay_ = false;
    std::string wanted_;
    int frames_to_seek_{};
    bool wanted_found_ = false;
    /// Since the pointer last moved.
    float still_seconds_{};
    /// As they were when the frame began, since a field or a popup ends on the key that ends it.
    bool typing_ = false;
};

} // namespace blobber::editor
