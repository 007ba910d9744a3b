// A field for a note's text, over the map.
#include "ui/map/note_screen.h"

#include "sim/level/notes.h"
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"

namespace blobber::ui {
namespace {

constexpr Vec2 NOTE_ROOM{660, 116};

class MapNoteScreen : public Screen {
public:
    explicit MapNoteScreen(MapNote note) : note_(std::move(note)), exists_(!note_.text.empty()) {}

    [[nodiscard]] std::string_view name() const override { return "map-note"; }
    [[nodiscard]] Needs needs() const override { return {.hides_party = true}; }

    void build(Stage& stage) override {
        Form& form = stage.form;
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, "A note on the map", NOTE_ROOM);
        const FieldUse use =
            text_field(stage, room.cut_top(46), {"Your note", LONGEST_NOTE, true}, note_.text);
        Rect row = room.cut_bottom(BUTTON_HEIGHT);
        const float third = row.width / 3;
        const bool rubs_out = form.button(row.cut_left(third).inset(6, 0), {"Rub out", exists_});
        const bool writes =
            form.button(row.cut_left(third).inset(6, 0), {"Write"}) || use == FieldUse::Entered;
        const bool cancels = form.button(row.inset(6, 0), {"Cancel"}) || form.back();
        if (rubs_out || (writes && (exists_ || !note_.text.empty()))) {
            stage.requests.emplace_back(
                request::Give{command::Annotate{note_.at, rubs_out ? "" : note_.text}});
        }
        stage.close = rubs_out || writes || cancels;
        menu_prompts(stage.canvas, true);
    }

private:
    MapNote note_;
    bool exists_;
};

} // namespace

std::unique_ptr<Screen> map_note_screen(const World& world, Vec2 at) {
    const MapNote* old = note_near(world.here(), at);
    return std::make_unique<MapNoteScreen>(old != nullptr ? *old : MapNote{at});
}

} // namespace blobber::ui
