// The credits after the story's ending: the party, whom it met and beat, and then the makers.
#include "sim/actor/sheet.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/makers.h"
#include "ui/screens/screens.h"
#include "ui/tips/foe_words.h"

#include <algorithm>

namespace blobber::ui {
namespace {

constexpr float PLATE_SECONDS = 7.0F;
constexpr float PLATE_FADE_SECONDS = 0.9F;
constexpr std::size_t FACES_TO_A_PLATE = 5;

struct Billing {
    PortraitId portrait;
    std::string name;
    std::string part;
    Tint tint = tint::WHITE;
};

struct Plate {
    std::string_view heading;
    std::vector<Billing> faces;
};

/// On as few plates as hold them, each about as full as the others.
void add_plates(std::vector<Plate>& plates, std::string_view heading,
                const std::vector<Billing>& faces) {
    const std::size_t count = (faces.size() + FACES_TO_A_PLATE - 1) / FACES_TO_A_PLATE;
    const std::size_t first = plates.size();
    plates.resize(first + count, {heading});
    for (std::size_t index = 0; index < faces.size(); ++index) {
        plates[first + index * count / faces.size()].faces.push_back(faces[index]);
    }
}

std::vector<Plate> cast_of(const World& world, const Content& content) {
    std::vector<Billing> party;
    for (const Member& member : world.party.members) {
        party.push_back({member.portrait, member.name, title_of(content, member)});
    }
    std::vector<Billing> met;
    for (const auto& [id, person] : content.people) {
        const std::string theirs = id.text + '/';
        if (std::ranges::any_of(
                world.said, [&](const std::string& said) { return said.starts_with(theirs); })) {
            met.push_back({person.portrait, person.name, person.calling});
        }
    }
    std::vector<Billing> beaten;
    for (const auto& [id, lore] : world.lore) {
        if (const MonsterType& type = content.monsters.at(id); type.boss && lore.slain > 0) {
            beaten.push_back({type.portrait, type.name, "", portrait_tint(type)});
        }
    }
    std::vector<Plate> plates;
    add_plates(plates, "The party", party);
    add_plates(plates, "Those whom they met", met);
    add_plates(plates, "Those who stood in their way", beaten);
    return plates;
}

void show_plate(Canvas& canvas, const Plate& plate) {
    constexpr float PITCH = 196;
    Rect room =
        Rect::around(canvas.area().centre(), {PITCH * static_cast<float>(FACES_TO_A_PLATE), 440});
    canvas.text(room.cut_top(60), plate.heading, text::HEADING.sized(44).tinted(tint::GOLD));
    rule(canvas, room.cut_top(20).narrowed(400));
    room.cut_top(36);
    room = room.narrowed(PITCH * static_cast<float>(plate.faces.size()));
    for (const Billing& face : plate.faces) {
        Rect column = room.cut_left(PITCH).narrowed(PITCH - 12);
        framed(canvas, column.cut_top(160).narrowed(160), picture_of(face.portrait), true,
               face.tint);
        column.cut_top(12);
        canvas.text(column.cut_top(32), face.name, text::LABEL.sized(23));
        const Passage part(canvas, face.part, text::BODY.sized(20).tinted(tint::MUTED),
                           column.width);
        part.draw(canvas, column.cut_top(part.size().y));
    }
}

void show_makers(Canvas& canvas) {
    Rect room = Rect::around(canvas.area().centre(), {660, 460});
    for (const Credit& credit : CREDITS) {
        canvas.text(room.cut_top(32), credit.heading, text::LABEL.sized(24).tinted(tint::GOLD));
        const Passage names(canvas, credit.names, text::BODY.sized(20), room.width);
        names.show(canvas, room.cut_top(names.size().y));
        room.cut_top(18);
    }
}

class Roll : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "credits"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        veil(canvas, 0.8F);
        const std::vector<Plate> plates = cast_of(stage.game->world, stage.content);
        const auto shown =
            std::min(static_cast<std::size_t>(stage.age / PLATE_SECONDS), plates.size());
        const float age = stage.age - static_cast<float>(shown) * PLATE_SECONDS;
        if (const auto arriving = canvas.faded(ramp(age, 0, PLATE_FADE_SECONDS));
            shown == plates.size()) {
            show_makers(canvas);
        } else {
            const auto leaving = canvas.faded(ramp(PLATE_SECONDS - age, 0, PLATE_FADE_SECONDS));
            show_plate(canvas, plates[shown]);
        }
        Rect foot = canvas.area().inset(36);
        if (stage.form.button(foot.cut_bottom(BUTTON_HEIGHT).narrowed(220), {"Main menu"})) {
            stage.requests.emplace_back(request::MainMenu{});
        }
        stage.close = stage.form.back();
        menu_prompts(canvas, true);
    }
};

} // namespace

std::unique_ptr<Screen> roll_screen() {
    return std::make_unique<Roll>();
}

} // namespace blobber::ui
