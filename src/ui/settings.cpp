// The table of settings: their names, limits and help.
#include "ui/settings.h"

#include <fmt/format.h>

#include <cmath>

namespace blobber {
namespace {

constexpr std::array<std::string_view, 2> WINDOW_MODES{"window", "borderless"};
constexpr std::array<std::string_view, 4> QUALITIES{"automatic", "low", "medium", "high"};
constexpr std::array<std::string_view, 2> RUN_KEYS{"hold", "toggle"};
constexpr std::array<std::string_view, 4> PAD_STYLES{"automatic", "xbox", "playstation",
                                                     "nintendo"};

} // namespace

static std::span<const std::string_view> names_of(WindowMode /*mode*/) {
    return WINDOW_MODES;
}
static std::span<const std::string_view> names_of(QualityChoice /*quality*/) {
    return QUALITIES;
}
static std::span<const std::string_view> names_of(RunKey /*key*/) {
    return RUN_KEYS;
}
static std::span<const std::string_view> names_of(PadStyleChoice /*style*/) {
    return PAD_STYLES;
}

static void visit_value(Fields& fields, Bindings& bindings, const Limits& limits) {
    BindingTexts changes = bindings.changes();
    visit_value(fields, changes, limits);
    if (!fields.loading()) {
        return;
    }
    if (const std::vector<std::string> causes = bindings.apply(changes); !causes.empty()) {
        fields.fault(fmt::format("{}", fmt::join(causes, "; ")));
    }
}

namespace {

std::string on_or_off(double value) {
    return value != 0 ? "On" : "Off";
}
std::string percent(double value) {
    return fmt::format("{:.0f}%", value * 100);
}
std::string times(double value) {
    return fmt::format("{:.1f}×", value);
}
std::string plain(double value) {
    return fmt::format("{:.1f}", value);
}
std::string degrees(double value) {
    return fmt::format("{:.0f}°", value);
}
std::string timer(double value) {
    return value == 0 ? "Off" : fmt::format("{:.0f} s", value);
}
std::string cap(double value) {
    return value == 0 ? "Screen" : fmt::format("{:.0f}", value);
}

template <class Enum>
std::string word(double index) {
    std::string text{names_of(Enum{})[static_cast<std::size_t>(index)]};
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text == "Playstation" ? "PlayStation" : text;
}

struct Scale {
    double min = 0;
    double max = 1;
    double step = 1;
    std::string (*text)(double) = on_or_off;
};

/// Makes the rows of one member of Settings.
template <auto Group>
struct Page {
    std::string_view name;

    template <auto Member>
    [[nodiscard]] SettingRow row(std::string_view id, std::string_view label, std::string_view help,
                                 Scale scale = {}) const {
        using Type = std::remove_cvref_t<decltype(std::declval<Settings>().*Group.*Member)>;
        using Number = std::conditional_t<std::is_floating_point_v<Type>, Type, int>;
        SettingKind kind = std::same_as<Type, bool> ? SettingKind::Switch : SettingKind::Number;
        if constexpr (std::is_enum_v<Type>) {
            kind = SettingKind::Choice;
            scale = {0, static_cast<double>(names_of(Type{}).size() - 1), 1, word<Type>};
        }
        const auto get = [](const Settings& all) {
            return static_cast<double>(static_cast<Number>(all.*Group.*Member));
        };
        // To thousandths, so that steps there and back come to the default exactly.
        const auto set = [](Settings& all, double value) {
            all.*Group.*Member =
                static_cast<Type>(static_cast<Number>(std::round(value * 1000) / 1000));
        };
        const auto visit = [](Fields& fields, Settings& all, const SettingRow& about) {
            fields.optional(about.id, all.*Group.*Member, about.help, {about.min, about.max});
        };
        return {name,      id,         label, help, kind,       scale.min,
                scale.max, scale.step, get,   set,  scale.text, visit};
    }
};

constexpr Page<&Settings::gameplay> GAMEPLAY{"gameplay"};
constexpr Page<&Settings::video> VIDEO{"video"};
constexpr Page<&Settings::audio> AUDIO{"audio"};
constexpr Page<&Settings::controls> CONTROLS{"controls"};
constexpr Page<&Settings::accessibility> ACCESS{"accessibility"};

constexpr Scale SENSITIVITY{0.1, 10, 0.1, times};
constexpr Scale SHARE{0, 1, 0.05, percent};
constexpr Scale DEAD_ZONE{0, 0.5, 0.05, percent};

const std::vector<SettingRow> TABLE{
    GAMEPLAY.row<&GameplaySettings::playback_rate>(
        "playback_rate", "Playback rate", "How fast time passes in turns while no member is ready.",
        {MIN_PLAYBACK_RATE, MAX_PLAYBACK_RATE, 0.5, times}),
    GAMEPLAY.row<&GameplaySettings::difficulty>("difficulty", "Difficulty",
                                                "How much harm the party takes."),
    GAMEPLAY.row<&GameplaySettings::always_run>("always_run", "Always run",
                                                "Run unless the run key says to walk."),
    GAMEPLAY.row<&GameplaySettings::auto_turns>(
        "auto_turns", "Turns in fights",
        "Switch to turns when a fight starts, and back when it ends."),
    GAMEPLAY.row<&GameplaySettings::turn_timer>(
        "turn_timer", "Turn timer", "A member who is idle this long waits, and monsters creep up.",
        {0, 30, 1, timer}),
    GAMEPLAY.row<&GameplaySettings::ease_tells>(
        "ease_tells", "Slow down for warnings",
        "In turns, play no faster than 1× while a monster marks the ground it will strike."),
    GAMEPLAY.row<&GameplaySettings::minimap>(
        "minimap", "Minimap",
        "Show the ground about the party, and the way to the quest that you follow."),
    GAMEPLAY.row<&GameplaySettings::console>("console", "Console",
                                             "Let the console key open a line for commands."),

    VIDEO.row<&VideoSettings::mode>("mode", "Display", "A window, or the whole screen."),
    VIDEO.row<&VideoSettings::vsync>("vsync", "Vsync",
                                     "Wait for the screen, so that the picture never tears."),
    VIDEO.row<&VideoSettings::frame_cap>("frame_cap", "Frame cap", "The most frames in a second.",
                                         {0, 360, 30, cap}),
    VIDEO.row<&VideoSettings::quality>("quality", "Quality",
                                       "Automatic is low where there is no graphics card."),
    VIDEO.row<&VideoSettings::render_scale>("render_scale", "Render scale",
                                            "Draw the world with fewer pixels. Text stays sharp.",
                                            {0.25, 1, 0.05, percent}),
    VIDEO.row<&VideoSettings::field_of_view>("field_of_view", "Field of view",
                                             "From the top of the picture to the bottom.",
                                             {45, 90, 5, degrees}),
    VIDEO.row<&VideoSettings::brightness>("brightness", "Brightness", "Multiplies all light.",
                                          {0.5, 2, 0.1, percent}),
    VIDEO.row<&VideoSettings::gauges>("gauges", "Frame figures",
                                      "Show what frames, ticks and drawing cost."),

    AUDIO.row<&Volumes::master>("master", "Master", "The volume of everything.", SHARE),
    AUDIO.row<&Volumes::music>("music", "Music", "The volume of music.", SHARE),
    AUDIO.row<&Volumes::effects>("effects", "Effects", "The volume of all but music.", SHARE),

    CONTROLS.row<&ControlSettings::mouse_sensitivity>(
        "mouse_sensitivity", "Mouse sensitivity", "How far the mouse turns the view.", SENSITIVITY),
    CONTROLS.row<&ControlSettings::turn_sensitivity>("turn_sensitivity", "Look speed",
                                                     "How fast keys and the stick turn the view.",
                                                     SENSITIVITY),
    CONTROLS.row<&ControlSettings::look_curve>(
        "look_curve", "Look curve", "Higher values aim more finely near the stick's centre.",
        {1, 3, 0.1, plain}),
    CONTROLS.row<&ControlSettings::invert_look>(
        "invert_look", "Invert look", "Pushing the mouse or the stick forward looks down."),
    CONTROLS.row<&ControlSettings::left_dead_zone>("left_dead_zone", "Left dead zone",
                                                   "Raise it if the party drifts.", DEAD_ZONE),
    CONTROLS.row<&ControlSettings::right_dead_zone>("right_dead_zone", "Right dead zone",
                                                    "Raise it if the view drifts.", DEAD_ZONE),
    CONTROLS.row<&ControlSettings::run_key>("run_key", "Run key",
                                            "Hold it to run, or press it to change pace."),
    CONTROLS.row<&ControlSettings::aim_help>(
        "aim_help", "Aim help", "The stick slows over a monster, and draws the sights to it."),
    CONTROLS.row<&ControlSettings::rumble>("rumble", "Rumble", "How hard the pad shakes.", SHARE),
    CONTROLS.row<&ControlSettings::pad_style>("pad_style", "Pad symbols",
                                              "Whose names for the buttons the prompts use."),

    ACCESS.row<&AccessibilitySettings::ui_scale>("ui_scale", "Interface size",
                                                 "The size of text, cards and menus.",
                                                 {0.75, 1.25, 0.05, percent}),
    ACCESS.row<&AccessibilitySettings::head_bob>("head_bob", "Head bob",
                                                 "The view sways with each step."),
    ACCESS.row<&AccessibilitySettings::shake>("shake", "Shake", "The view jolts at a blow."),
    ACCESS.row<&AccessibilitySettings::flicker>("flicker", "Flicker", "Firelight wavers."),
    ACCESS.row<&AccessibilitySettings::captions>("captions", "Captions",
                                                 "Put the sounds that matter into words."),
};

/// The settings of one page, as a record.
struct PageOf {
    Settings& settings;
    std::string_view name;
};

void describe(Fields& fields, PageOf& page) {
    for (const SettingRow& row : TABLE) {
        if (row.page == page.name) {
            row.visit(fields, page.settings, row);
        }
    }
}

} // namespace

std::span<const SettingRow> setting_table() {
    return TABLE;
}

void describe(Fields& fields, Settings& settings) {
    for (const std::string_view name :
         {GAMEPLAY.name, VIDEO.name, AUDIO.name, CONTROLS.name, ACCESS.name}) {
        PageOf page{settings, name};
        fields.optional(name, page, "A page of settings.");
    }
    fields.optional("bindings", settings.bindings, "All the bindings of each changed action.");
    fields.optional("mods", settings.mods, "The enabled mods, in order.");
}

} // namespace blobber
