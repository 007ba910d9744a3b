// The settings' names, limits and help.
#include "app/settings.h"

#include "base/fields.h"

namespace blobber {
namespace {

constexpr Limits SENSITIVITY{0.1, 10};
constexpr Limits VOLUME{0, 1};

} // namespace

static void describe(Fields& fields, GameplaySettings& gameplay) {
    fields.optional("playback_rate", gameplay.playback_rate,
                    "How fast time passes in turns while no member is ready.",
                    {MIN_PLAYBACK_RATE, MAX_PLAYBACK_RATE});
    fields.optional("always_run", gameplay.always_run, "Run, and walk while the run key is held.");
}

static void describe(Fields& fields, ControlSettings& controls) {
    fields.optional("mouse_sensitivity", controls.mouse_sensitivity,
                    "Multiplies how far the mouse turns the view.", SENSITIVITY);
    fields.optional("turn_sensitivity", controls.turn_sensitivity,
                    "Multiplies how fast keys and the stick turn the view.", SENSITIVITY);
    fields.optional("invert_look", controls.invert_look,
                    "Pushing the mouse or the stick forward looks down.");
}

static void describe(Fields& fields, Volumes& audio) {
    fields.optional("master", audio.master, "The volume of everything.", VOLUME);
    fields.optional("music", audio.music, "The volume of music.", VOLUME);
    fields.optional("effects", audio.effects, "The volume of all but music.", VOLUME);
}

static void visit_value(Fields& fields, Bindings& bindings, const Limits& limits) {
    BindingTexts changes = bindings.changes();
    visit_value(fields, changes, limits);
    if (!fields.loading()) {
        return;
    }
    std::string causes;
    for (const std::string& cause : bindings.apply(changes)) {
        causes += (causes.empty() ? "" : "; ") + cause;
    }
    if (!causes.empty()) {
        fields.fault(causes);
    }
}

void describe(Fields& fields, Settings& settings) {
    fields.optional("gameplay", settings.gameplay, "How the game plays.");
    fields.optional("controls", settings.controls, "How the view turns.");
    fields.optional("audio", settings.audio, "Volumes.");
    fields.optional("bindings", settings.bindings, "All the bindings of each changed action.");
}

} // namespace blobber
