// Lays out the making of one hero, with the figures that would come of it.
#include "ui/screens/hero_form.h"

#include "sim/party/creation.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/icon_row.h"
#include "ui/screens/common.h"
#include "ui/tips/hero_tips.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

#include <ranges>

namespace blobber::ui {
namespace {

constexpr float COLUMN_GAP = 20;
constexpr int FACES_ACROSS = 4;
constexpr int MOST_ROWS_OF_FACES = 3;
constexpr std::size_t MOST_CLASSES_SHOWN = 6;

int added(const Hero& hero, const AttributeId& attribute) {
    const auto found = hero.attributes.find(attribute);
    return found != hero.attributes.end() ? found->second : 0;
}

/// How many points a new hero of the class can add to the attribute.
int headroom(const Class& calling, const AttributeId& attribute) {
    const auto found = calling.attributes.find(attribute);
    return found != calling.attributes.end() ? found->second.most - found->second.start : 0;
}

void set_added(Hero& hero, const AttributeId& attribute, int points) {
    hero.attributes[attribute] = points;
    std::erase_if(hero.attributes, [](const auto& entry) { return entry.second == 0; });
}

/// Points that the new class cannot take come back.
void change_class(const Content& content, Hero& hero, const ClassId& id) {
    if (std::exchange(hero.calling, id) == id) {
        return;
    }
    hero.spells.clear();
    for (const auto& [attribute, points] : std::map{hero.attributes}) {
        set_added(hero, attribute, std::min(points, headroom(content.classes.at(id), attribute)));
    }
}

Member member_of(const Content& content, const Hero& hero) {
    int last_item = 0;
    return make_member(content, hero, last_item);
}

void show_faces(Stage& stage, Rect room, Hero& hero) {
    const std::vector<PortraitId>& faces = stage.content.rules.portraits;
    const int count = static_cast<int>(faces.size());
    const int across = std::max(FACES_ACROSS, page_count(count, MOST_ROWS_OF_FACES));
    const float pitch = room.width / static_cast<float>(across);
    Rect row;
    for (int index = 0; index < count; ++index) {
        row = index % across == 0 ? room.cut_top(pitch) : row;
        const PortraitId& face = faces.at(index);
        const Rect place = row.cut_left(pitch).inset(3);
        const bool chosen = face == hero.portrait;
        const auto [focused, pressed] =
            stage.form.area(place, {"Portrait " + face.text, chosen ? "chosen" : ""});
        if (focused) {
            stage.canvas.glow(place.inset(-26), tint::FLAME.faded(0.7F));
        }
        framed(stage.canvas, place.inset(focused ? -4 : 0), picture_of(face), focused || chosen,
               tint::WHITE.shaded(focused || chosen ? 1 : 0.78F));
        if (chosen) {
            const Vec2 corner{place.right() - 9, place.bottom() - 9};
            stage.canvas.disc(corner, 10, tint::GOLD);
            stage.canvas.letter(Rect::around(corner, Vec2{20}), "✓", text::WRITING.sized(15));
        }
        if (pressed) {
            // A name that came with the old face goes with it.
            if (hero.name == capitalised(hero.portrait.text)) {
                hero.name = capitalised(face.text).substr(0, LONGEST_NAME_BYTES);
            }
            hero.portrait = face;
        }
    }
}

/// A small button that stays under the focus when it has nothing to do.
Touch stepper(Stage& stage, Rect rect, std::string_view sign, const std::string& label,
              bool possible) {
    const Touch touch = stage.form.area(rect, {label});
    stage.canvas.skin(rect, touch.focused ? skin::PLAQUE_LIT : skin::PLAQUE,
                      tint::WHITE.shaded(possible ? 1 : 0.55F));
    stage.canvas.letter(
        rect, sign, text::BODY.sized(24).tinted(possible ? tint::GOLD : tint::MUTED.shaded(0.6F)));
    if (touch.focused) {
        stage.canvas.skin(rect.inset(-3), skin::FRAME_LIT);
    }
    return {touch.focused, touch.pressed && possible};
}

/// Answers the attribute that has the focus.
std::optional<AttributeId> show_attributes(Stage& stage, Rect column, Hero& hero) {
    const Content& content = stage.content;
    const Class& calling = content.classes.at(hero.calling);
    const int left = points_left(content, hero);
    column_heading(stage.canvas, column, "Attributes",
                   fmt::format("{} point{} left", left, left == 1 ? "" : "s"));
    const std::vector<AttributeId> attributes = attributes_of(content, calling);
    std::optional<AttributeId> focused;
    const float pitch = std::min(ROW_PITCH, column.height / static_cast<float>(attributes.size()));
    for (const AttributeId& id : attributes) {
        const Attribute& attribute = content.attributes.at(id);
        const int points = added(hero, id);
        Rect row = column.cut_top(pitch).inset(3);
        const std::string value = std::to_string(calling.attributes.at(id).start + points);
        stage.canvas.list({attribute.name, row, false, true, false, value});
        stage.canvas.picture(row.cut_left(row.height), picture_of(attribute.icon));
        stage.canvas.letter(row.inset(7, 0), attribute.name, row_lettering(false));
        row = row.cut_right(116);
        const auto less =
            stepper(stage, row.cut_left(38), "−", "Less " + attribute.name, points > 0);
        const auto more = stepper(stage, row.cut_right(38), "+", "More " + attribute.name,
                                  left > 0 && points < headroom(calling, id));
        stage.canvas.letter(row, value, text::BODY.tinted(points > 0 ? tint::GOLD : tint::BONE));
        set_added(hero, id,
                  points + static_cast<int>(more.pressed) - static_cast<int>(less.pressed));
        focused = less.focused || more.focused ? id : focused;
    }
    return focused;
}

/// Answers the class that has the focus.
std::optional<ClassId> show_classes(Stage& stage, Rect& column, Hero& hero, int& first) {
    const Content& content = stage.content;
    column_heading(stage.canvas, column, "Class");
    const auto keys = std::views::keys(content.classes);
    std::vector<ClassId> classes(keys.begin(), keys.end());
    std::ranges::stable_sort(classes, {},
                             [&](const ClassId& id) { return content.classes.at(id).rank; });
    std::vector<std::string> ids;
    std::ranges::transform(classes, std::back_inserter(ids),
                           [](const ClassId& id) { return "class " + id.text; });
    const float height = ROW_PITCH * static_cast<float>(std::min(ids.size(), MOST_CLASSES_SHOWN));
    std::optional<ClassId> focused;
    stage.form.list(column.cut_top(height + 8).inset(4), ids, first, [&](int index, Rect rect) {
        const ClassId& id = classes.at(index);
        const Class& calling = content.classes.at(id);
        const bool chosen = id == hero.calling;
        const IconRow row = icon_row(stage.canvas, stage.form, rect,
                                     {calling.name, chosen ? "chosen" : "", ids.at(index)},
                                     picture_of(calling.icon));
        const TextStyle style = row_lettering(row.focused).sized(21);
        stage.canvas.letter(row.room, calling.name, chosen ? style.tinted(tint::GOLD) : style);
        stage.canvas.letter(row.room, chosen ? "✓" : "",
                            style.aligned(Align::Right).tinted(tint::GOLD));
        focused = row.focused ? id : focused;
        if (row.pressed) {
            change_class(content, hero, id);
        }
    });
    return focused;
}

} // namespace

void hero_form(Stage& stage, Rect room, Hero& hero, int& first_class) {
    Canvas& canvas = stage.canvas;
    const Content& content = stage.content;
    Rect column = room.cut_left(292);
    room.cut_left(COLUMN_GAP);
    stage.form.begin_pane();
    column_heading(canvas, column, "Name and face");
    text_field(stage, column.cut_top(48).inset(3, 4),
               {.label = "Name", .longest = LONGEST_NAME_BYTES, .replaced = true}, hero.name);
    show_faces(stage, column.cut_top(column.width * MOST_ROWS_OF_FACES / FACES_ACROSS + 8), hero);
    const std::optional<AttributeId> attribute = show_attributes(stage, column, hero);

    column = room.cut_left(250);
    room.cut_left(COLUMN_GAP);
    stage.form.begin_pane();
    const std::optional<ClassId> calling = show_classes(stage, column, hero, first_class);
    // A class that has the focus is shown as if it were chosen.
    Hero shown = hero;
    change_class(content, shown, calling.value_or(hero.calling));
    const Member member = member_of(content, shown);
    const Class& shown_class = content.classes.at(shown.calling);
    column.cut_top(4);
    column_heading(canvas, column, "Figures", shown_class.name);
    show_first_lines(canvas, column, sheet_lines(content, member));
    show_tip(canvas, room,
             attribute ? attribute_tip(content, member, *attribute)
                       : class_tip(content, shown_class));
}

} // namespace blobber::ui
