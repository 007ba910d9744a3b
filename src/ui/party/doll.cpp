// Sets a member's gear out over a figure.
#include "ui/party/doll.h"

#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "sim/items/gear.h"
#include "ui/kit/fittings.h"
#include "ui/party/things.h"
#include "ui/tips/comparison.h"
#include "ui/tips/figures.h"
#include "ui/tips/tip_card.h"

namespace blobber::ui {
namespace {

constexpr float HEAD_HEIGHT = 34;
constexpr float FIGURE_HEIGHT = 340;
constexpr float SLOT_SIZE = 64;

struct PlaceRow {
    /// Its middle, from the top of the figure's centre line.
    Vec2 at;
    ItemKind kind{};
    std::string_view takes;
};

/// In the order of GearPlace.
constexpr std::array<PlaceRow, GEAR_PLACES.size()> PLACES{{
    {{-94, 208}, ItemKind::Weapon, "A weapon. Without one, a hero fights with their fists."},
    {{94, 208}, ItemKind::Shield, "A shield, or with the skill for it a second weapon."},
    {{94, 126}, ItemKind::Bow, "A bow, crossbow or wand, used when no foe is in reach."},
    {{0, 44}, ItemKind::Helm, "A helm, hood or cap."},
    {{0, 126}, ItemKind::Armour, "Armour or a robe."},
    {{-94, 126}, ItemKind::Gloves, "Gloves or gauntlets."},
    {{0, 290}, ItemKind::Boots, "Boots."},
    {{-94, 44}, ItemKind::Cloak, "A cloak."},
    {{94, 44}, ItemKind::Amulet, "An amulet."},
    {{-94, 290}, ItemKind::Ring, "A ring."},
    {{94, 290}, ItemKind::Ring, "A ring."},
}};

const PlaceRow& row_of(GearPlace place) {
    return PLACES.at(static_cast<std::size_t>(place));
}

/// The cheapest thing of a kind stands for all of them.
std::string sample_picture(const Content& content, ItemKind kind) {
    const Item* sample = nullptr;
    for (const auto& [id, item] : content.items) {
        if (item.kind == kind && item.value > 0 &&
            (sample == nullptr || item.value < sample->value)) {
            sample = &item;
        }
    }
    return sample != nullptr ? picture_of(sample->icon) : "";
}

Cell place_cell(const Page& page, GearPlace place) {
    const Member& member = page.member();
    Cell cell{.label = std::string(place_text(place)), .vacant = true};
    if (const std::optional<Stack>& worn = member.gear[place]) {
        cell = stack_cell(page, *worn);
        cell.portable = true;
    } else if (place == GearPlace::OffHand && in_both_hands(page.content, member)) {
        cell.picture = stack_cell(page, member.gear[GearPlace::MainHand].value()).picture;
    } else {
        cell.picture = sample_picture(page.content, row_of(place).kind);
    }
    cell.id = Doll::id_of(place);
    cell.caption = place_text(place);
    return cell;
}

} // namespace

std::string Doll::id_of(GearPlace place) {
    return "worn " + std::string(names_of(place)[static_cast<std::size_t>(place)]);
}

Rect Doll::rect_of(GearPlace place) const {
    return Rect::around(Vec2{pane_.centre().x, pane_.y + HEAD_HEIGHT} + row_of(place).at,
                        {SLOT_SIZE, SLOT_SIZE + 16});
}

std::optional<GearPlace> Doll::place_at(Vec2 point) const {
    const auto* found = std::ranges::find_if(
        GEAR_PLACES, [&](GearPlace place) { return rect_of(place).contains(point); });
    return found != GEAR_PLACES.end() ? std::optional{*found} : std::nullopt;
}

std::optional<Doll::Touched> Doll::show(Page& page, const Stack* offered) const {
    Canvas& canvas = page.stage.canvas;
    const Member& member = page.member();
    Rect room = pane_;
    canvas.text(room.cut_top(HEAD_HEIGHT).cut_top(26),
                member.name + ", " + title_of(page.content, member),
                text::LABEL.sized(22).tinted(tint::GOLD));
    well(canvas, room);
    const Rect figure = room.cut_top(FIGURE_HEIGHT);
    canvas.glow(figure, tint::FLAME.faded(0.14F));
    canvas.picture(figure, FIGURE_PICTURE);

    std::optional<Touched> touched;
    for (const GearPlace place : GEAR_PLACES) {
        const Rect rect = rect_of(place);
        const bool takes = offered != nullptr && page.content.items.at(offered->type).gear() &&
                           !unwearable(page.content, member, offered->type, place);
        const Touch touch = slot(canvas, page.stage.form, rect, place_cell(page, place));
        if (takes) {
            canvas.skin(Rect{rect}.cut_top(SLOT_SIZE), skin::FRAME_LIT, tint::HEALING);
        }
        if (touch.focused) {
            touched = {place, touch.pressed};
        }
    }
    rule(canvas, room.cut_top(10).narrowed(220));
    show_lines(canvas, room.inset(14, 6), main_figures(page.content, member));
    return touched;
}

Tip vacancy_tip(GearPlace place) {
    Tip tip{std::string(place_text(place)), "Empty"};
    tip.add({std::string(row_of(place).takes)});
    return tip;
}

} // namespace blobber::ui
