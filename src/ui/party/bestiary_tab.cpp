// The bestiary: a shelf of portraits for each family, beside the open book.
#include "sim/party/targeting.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/party/bestiary_leaves.h"
#include "ui/party/surround.h"
#include "ui/party/tab.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr std::size_t FACES_A_RACK = 7;
constexpr float FACE_PITCH = 47;
constexpr float RACK_HEAD = 22;
constexpr float RACK_PITCH = 70;
constexpr Vec2 LEAF_MARGINS{36, 30};
/// For the types that have none.
constexpr std::string_view NO_FAMILY = "Others";

/// A row of the index. A large family fills several.
struct Rack {
    std::string family;
    /// "3 of 7 met".
    std::string tally;
    std::vector<MonsterTypeId> types;
};

bool has_met(const Page& page, const MonsterTypeId& type) {
    return Knowledge{page.world, page.content, type}.met();
}

/// The frailest of a family first. The bosses' families come after the rest, and last the others.
std::vector<Rack> racks_of(const Page& page) {
    std::map<std::string, std::vector<MonsterTypeId>> families;
    for (const auto& [id, type] : page.content.monsters) {
        if (!type.family.empty() || has_met(page, id)) {
            families[type.family.empty() ? std::string(NO_FAMILY) : type.family].push_back(id);
        }
    }
    std::vector<Rack> racks;
    for (auto& [family, types] : families) {
        std::ranges::stable_sort(
            types, {}, [&](const auto& id) { return page.content.monsters.at(id).health; });
        const auto met =
            std::ranges::count_if(types, [&](const auto& id) { return has_met(page, id); });
        for (std::size_t index = 0; index < types.size(); ++index) {
            if (index % FACES_A_RACK == 0) {
                racks.push_back({family, fmt::format("{} of {} met", met, types.size())});
            }
            racks.back().types.push_back(types[index]);
        }
    }
    std::ranges::stable_sort(racks, {}, [&](const Rack& rack) {
        return std::pair{rack.family == NO_FAMILY,
                         page.content.monsters.at(rack.types.front()).boss};
    });
    return racks;
}

/// Answers the room on its two leaves.
std::pair<Rect, Rect> open_book(Canvas& canvas, Rect room) {
    constexpr float GUTTER = 34;
    const Rect left = room.cut_left(room.width / 2);
    canvas.skin(left.inset(-3, 0), skin::PARCHMENT);
    canvas.skin(room.inset(-3, 0), skin::PARCHMENT);
    const Tint shade = tint::INK.faded(0.4F);
    canvas.wash_across(left.inset(0, 3).cut_right(GUTTER), shade.faded(0), shade);
    canvas.wash_across(room.inset(0, 3).cut_left(GUTTER), shade, shade.faded(0));
    return {left.inset(LEAF_MARGINS.x, LEAF_MARGINS.y), room.inset(LEAF_MARGINS.x, LEAF_MARGINS.y)};
}

void show_title_page(Canvas& canvas, Rect left, Rect right) {
    Rect title = Rect::around(left.centre(), {left.width, 240});
    canvas.picture(title.cut_top(110).narrowed(110), SKULL_PICTURE);
    canvas.text(title.cut_top(70), "A Bestiary", ink::RUBRICS.sized(44));
    rule(canvas, title.cut_top(20).narrowed(260));
    Passage(canvas,
            canvas.hints().parts(
                "Nothing is written here yet.\n\nEach kind of monster that you meet gets a page. "
                "Fighting it fills the page in, and studying it with [{study}] does so at once."),
            text::WRITING.sized(22), right.width)
        .show(canvas, right);
}

class Bestiary : public Tab {
public:
    [[nodiscard]] bool shows_members() const override { return false; }

    void build(Page& page) override {
        Rect room = page.room;
        const Rect index = room.cut_left(FACE_PITCH * FACES_A_RACK);
        room.cut_left(PANE_GAP);
        show_index(page, index, racks_of(page));
        const auto [left, right] = open_book(page.stage.canvas, room);
        if (chosen_.empty()) {
            show_title_page(page.stage.canvas, left, right);
            return;
        }
        const Specimen specimen{page.content,
                                page.world,
                                page.content.monsters.at(chosen_),
                                {page.world, page.content, chosen_}};
        show_nature(page.stage.canvas, left, specimen);
        if (show_deeds(page.stage.canvas, right, specimen, leaf_) > 1) {
            turn_leaves(page, right);
        }
    }

private:
    /// It opens at the monster in the sights, or else at the first that has been met.
    void open_at_first(const Page& page, std::span<const Rack> racks, int racks_a_page) {
        const Monster* target =
            shown_target(page.world, page.content, page.stage.game->choices.aim);
        for (int rack = 0; rack < std::ssize(racks); ++rack) {
            for (const MonsterTypeId& id : racks[rack].types) {
                if (has_met(page, id) &&
                    (chosen_.empty() || (target != nullptr && target->type == id))) {
                    chosen_ = id;
                    index_page_ = rack / racks_a_page;
                }
            }
        }
    }

    void show_index(Page& page, Rect room, std::span<const Rack> racks) {
        Canvas& canvas = page.stage.canvas;
        const auto count = static_cast<int>(racks.size());
        auto fitting = static_cast<int>(room.height / RACK_PITCH);
        fitting -= count > fitting ? 1 : 0;
        if (chosen_.empty()) {
            open_at_first(page, racks, fitting);
        }
        const int first = index_page_ * fitting;
        for (const Rack& rack : racks.subspan(first, std::min(fitting, count - first))) {
            Rect row = room.cut_top(RACK_PITCH);
            const Rect head = row.cut_top(RACK_HEAD).inset(2, 0);
            canvas.text(head, rack.family,
                        text::LABEL.sized(18).aligned(Align::Left).tinted(tint::GOLD));
            canvas.letter(head, rack.tally,
                          text::SMALL.sized(15).aligned(Align::Right).tinted(tint::MUTED));
            for (const MonsterTypeId& id : rack.types) {
                show_face(page, row.cut_left(FACE_PITCH).cut_top(FACE_PITCH), id);
            }
        }
        page.stage.form.pager(room.cut_bottom(BUTTON_HEIGHT), index_page_,
                              page_count(count, fitting));
    }

    void show_face(Page& page, Rect place, const MonsterTypeId& id) {
        Canvas& canvas = page.stage.canvas;
        Form& form = page.stage.form;
        const MonsterType& type = page.content.monsters.at(id);
        const Knowledge known{page.world, page.content, id};
        if (!known.met()) {
            const auto faint = canvas.faded(0.6F);
            framed(canvas, place.inset(2), picture_of(type.portrait), false, Tint::of(0x34302E));
            canvas.letter(place, "?", text::BODY.tinted(tint::MUTED));
            return;
        }
        if (id == chosen_) {
            form.start_here();
        }
        const Touch touch =
            form.area(place, {type.name, known.complete() ? "known" : "met", id.text});
        // A pointer on its way to the book passes over other faces, so it chooses only by a click.
        if (id != chosen_ && touch.focused && (touch.pressed || stepped(form))) {
            chosen_ = id;
            leaf_ = 0;
        } else if (touch.pressed) {
            ++leaf_;
        }
        if (touch.focused) {
            canvas.glow(place.inset(-18), tint::FLAME.faded(0.6F));
        }
        framed(canvas, place.inset(id == chosen_ ? -1 : 2), picture_of(type.portrait),
               touch.focused || id == chosen_, portrait_tint(type));
        if (known.complete()) {
            const Vec2 corner{place.right() - 8, place.bottom() - 8};
            canvas.disc(corner, 7, tint::BLACK.faded(0.85F));
            canvas.letter(Rect::around(corner, Vec2{16}), "✓",
                          text::SMALL.sized(12).tinted(tint::GOLD));
        }
    }

    static bool stepped(const Form& form) {
        return std::ranges::any_of(
            std::array{Action::MenuUp, Action::MenuDown, Action::MenuLeft, Action::MenuRight},
            [&form](Action way) { return form.pressed(way); });
    }

    void turn_leaves(Page& page, Rect leaf) {
        Stage& stage = page.stage;
        const bool clicked = stage.input.has(Action::Click) && stage.input.pointer &&
                             leaf.contains(*stage.input.pointer / stage.canvas.scale());
        if (const int by = static_cast<int>(clicked || stage.form.pressed(Action::ScrollDown)) -
                           static_cast<int>(stage.form.pressed(Action::ScrollUp));
            by != 0) {
            leaf_ += by;
            stage.form.sound("page");
        }
        page.prompts.push_back({Action::MenuAccept, "Turn the leaf"});
    }

    MonsterTypeId chosen_;
    int leaf_{};
    int index_page_{};
};

} // namespace

std::unique_ptr<Tab> bestiary_tab() {
    return std::make_unique<Bestiary>();
}

} // namespace blobber::ui
