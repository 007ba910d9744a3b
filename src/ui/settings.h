// The player's settings. They shape Commands, picture and sound; the rules never read them.
#pragma once

#include "audio/audio.h"
#include "base/fields.h"
#include "input/bindings.h"
#include "play/turn_mode.h"

namespace blobber {

struct GameplaySettings {
    double playback_rate = DEFAULT_PLAYBACK_RATE.factor();
    bool ease_tells = true;
    Difficulty difficulty = Difficulty::Normal;
    bool always_run = false;
    bool auto_turns = false;
    /// Seconds; zero is off.
    int turn_timer{};
    bool minimap = true;
    bool console = false;

    bool operator==(const GameplaySettings&) const = default;
};

enum class WindowMode : std::uint8_t { Window, Borderless };
enum class QualityChoice : std::uint8_t { Automatic, Low, Medium, High };

struct VideoSettings {
    WindowMode mode = WindowMode::Window;
    bool vsync = true;
    /// Frames a second; zero follows the screen.
    int frame_cap{};
    QualityChoice quality = QualityChoice::Automatic;
    float render_scale = 1.0F;
    float field_of_view = 60.0F;
    float brightness = 1.0F;
    bool gauges = false;

    bool operator==(const VideoSettings&) const = default;
};

enum class RunKey : std::uint8_t { Held, Toggled };
enum class PadStyleChoice : std::uint8_t { Automatic, Xbox, PlayStation, Nintendo };

struct ControlSettings {
    float mouse_sensitivity = 1.0F;
    float turn_sensitivity = 1.0F;
    float look_curve = 2.0F;
    bool invert_look = false;
    float left_dead_zone = USUAL_DEAD_ZONE;
    float right_dead_zone = USUAL_DEAD_ZONE;
    RunKey run_key = RunKey::Held;
    bool aim_help = true;
    float rumble = 1.0F;
    PadStyleChoice pad_style = PadStyleChoice::Automatic;

    bool operator==(const ControlSettings&) const = default;
};

struct AccessibilitySettings {
    float ui_scale = 1.0F;
    bool head_bob = true;
    bool shake = true;
    bool flicker = true;
    bool captions = false;

    bool operator==(const AccessibilitySettings&) const = default;
};

struct Settings {
    GameplaySettings gameplay;
    VideoSettings video;
    Volumes audio;
    ControlSettings controls;
    AccessibilitySettings accessibility;
    Bindings bindings;
    /// Folders under `mods/` in the user folder, in the order in which they are laid.
    std::vector<std::string> mods;

    bool operator==(const Settings&) const = default;
};

enum class SettingKind : std::uint8_t { Switch, Number, Choice };

/// One setting, for the file and the screen alike.
struct SettingRow {
    /// With a slash between them, these two are its key: `audio/music`.
    std::string_view page;
    std::string_view id;
    /// As the player reads them.
    std::string_view name;
    std::string_view help;
    SettingKind kind{};
    /// A switch is 0 or 1, and a choice is an index.
    double min{};
    double max{};
    double step{};
    double (*get)(const Settings&){};
    /// The value must lie from `min` to `max`.
    void (*set)(Settings&, double){};
    /// In the player's words: "On", "Borderless", "75%".
    std::string (*text)(double){};
    void (*visit)(Fields&, Settings&, const SettingRow&){};
};

/// Page by page, in the order in which they are shown.
[[nodiscard]] std::span<const SettingRow> setting_table();

void describe(Fields& fields, Settings& settings);

} // namespace blobber
