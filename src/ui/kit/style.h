// The interface's colours, skins and kinds of lettering. Lengths are units of a 1280 x 720 layout.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace blobber::ui {

/// sRGB and opacity, each from 0 to 1.
struct Tint {
    float red = 1;
    float green = 1;
    float blue = 1;
    float opacity = 1;

    [[nodiscard]] static constexpr Tint of(std::uint32_t code) {
        const auto channel = [code](unsigned shift) {
            return static_cast<float>((code >> shift) & 0xFFU) / 255;
        };
        return {channel(16), channel(8), channel(0)};
    }
    [[nodiscard]] constexpr Tint faded(float by) const { return {red, green, blue, opacity * by}; }
    [[nodiscard]] constexpr Tint shaded(float by) const {
        return {red * by, green * by, blue * by, opacity};
    }
    bool operator==(const Tint&) const = default;
};

namespace tint {
inline constexpr Tint WHITE;
inline constexpr Tint BLACK = Tint::of(0x000000);
inline constexpr Tint NIGHT = Tint::of(0x05070C);
inline constexpr Tint BONE = Tint::of(0xF0E4C8);
inline constexpr Tint MUTED = Tint::of(0xB5A78C);
inline constexpr Tint GOLD = Tint::of(0xF5CE74);
inline constexpr Tint FOCUSED = Tint::of(0xFFF6DC);
inline constexpr Tint BRASS = Tint::of(0xB58A3C);
inline constexpr Tint FLAME = Tint::of(0xFFA63D);
inline constexpr Tint INK = Tint::of(0x33200F);
inline constexpr Tint BLOOD = Tint::of(0xC42A20);
inline constexpr Tint HARM = Tint::of(0xFF8F7A);
inline constexpr Tint HEALING = Tint::of(0x9CE08A);
inline constexpr Tint MANA = Tint::of(0x3273D9);
inline constexpr Tint SELECTION = MANA.faded(0.6F);
inline constexpr Tint MAGIC = Tint::of(0x9CC8FF);
} // namespace tint

/// A picture whose middle stretches while its corners keep their shape.
struct Skin {
    std::string_view picture;
    /// The corner's side in the picture's pixels, and as it is drawn.
    float border_pixels{};
    float border{};
};

namespace skin {
inline constexpr Skin PANEL{"interface/panel", 48, 34};
inline constexpr Skin PLAQUE{"interface/button", 32, 12};
inline constexpr Skin PLAQUE_LIT{"interface/button-lit", 32, 12};
inline constexpr Skin PARCHMENT{"interface/parchment", 48, 44};
inline constexpr Skin SLIP{"interface/parchment", 48, 22};
inline constexpr Skin BUTTON{"interface/button", 32, 16};
inline constexpr Skin BUTTON_LIT{"interface/button-lit", 32, 16};
inline constexpr Skin FRAME{"interface/frame", 20, 10};
inline constexpr Skin FRAME_LIT{"interface/frame-lit", 20, 10};
inline constexpr Skin BAR{"interface/bar", 10, 4};
inline constexpr Skin KEY{"interface/key", 18, 7};
} // namespace skin

inline constexpr std::string_view RULE_PICTURE = "interface/rule";
inline constexpr std::string_view EMBLEM_PICTURE = "interface/emblem";
inline constexpr std::string_view FIGURE_PICTURE = "interface/figure";
inline constexpr std::string_view DIAL_PICTURE = "interface/dial";
inline constexpr std::string_view SUN_PICTURE = "interface/sun";
inline constexpr std::string_view MOON_PICTURE = "interface/moon";
inline constexpr std::string_view REST_PICTURE = "icons/rest";
inline constexpr std::string_view SKULL_PICTURE = "icons/skull";
inline constexpr std::string_view STUDY_PICTURE = "icons/ability-study";
inline constexpr std::string_view HOURGLASS_PICTURE = "icons/hourglass";
inline constexpr std::string_view HEALING_PICTURE = "icons/healing-potion";
inline constexpr std::string_view MANA_PICTURE = "icons/mana-potion";
inline constexpr std::string_view MEND_PICTURE = "icons/spell-mend";
inline constexpr std::string_view STAFF_PICTURE = "icons/staff";
inline constexpr std::string_view SWORD_PICTURE = "icons/sword";
inline constexpr std::string_view TRAP_PICTURE = "icons/skill-disarming";
inline constexpr std::string_view SHOP_PICTURE = "icons/skill-trade";
inline constexpr std::string_view LOOT_PICTURE = "icons/gold";
inline constexpr std::string_view SHRINE_PICTURE = "icons/spell-homeward";

/// Every picture above, so that a missing one is noticed at the start.
inline constexpr std::array OWN_PICTURES{skin::PANEL.picture,  skin::PARCHMENT.picture,
                                         skin::BUTTON.picture, skin::BUTTON_LIT.picture,
                                         skin::FRAME.picture,  skin::FRAME_LIT.picture,
                                         skin::BAR.picture,    skin::KEY.picture,
                                         RULE_PICTURE,         EMBLEM_PICTURE,
                                         FIGURE_PICTURE,       SKULL_PICTURE,
                                         HOURGLASS_PICTURE,    HEALING_PICTURE,
                                         MANA_PICTURE,         MEND_PICTURE,
                                         STAFF_PICTURE,        SWORD_PICTURE,
                                         TRAP_PICTURE,         SHOP_PICTURE,
                                         LOOT_PICTURE,         SHRINE_PICTURE,
                                         DIAL_PICTURE,         SUN_PICTURE,
                                         MOON_PICTURE,         REST_PICTURE,
                                         STUDY_PICTURE};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    /// The em.
    float size = 22;
    Tint tint = tint::BONE;
    Align align = Align::Centre;
    bool small_caps = false;
    /// A dark rim, which keeps it legible over any scene.
    bool rimmed = true;
    bool bold = false;

    [[nodiscard]] constexpr TextStyle sized(float to) const {
        return {to, tint, align, small_caps, rimmed, bold};
    }
    [[nodiscard]] constexpr TextStyle tinted(Tint to) const {
        return {size, to, align, small_caps, rimmed, bold};
    }
    [[nodiscard]] constexpr TextStyle aligned(Align to) const {
        return {size, tint, to, small_caps, rimmed, bold};
    }
};

namespace text {
inline constexpr TextStyle BODY;
inline constexpr TextStyle SMALL{.size = 17};
inline constexpr TextStyle LABEL{.size = 23, .small_caps = true};
inline constexpr TextStyle HEADING{.size = 36, .tint = tint::GOLD, .small_caps = true};
inline constexpr TextStyle WRITING{.size = 25, .tint = tint::INK, .rimmed = false};
} // namespace text

/// 0 up to `from`, 1 from `to` on, and a straight line between. `to` may be the smaller.
[[nodiscard]] constexpr float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

} // namespace blobber::ui
