// Crafting: every recipe, what it takes, and who would make it.
#include "sim/actor/sheet.h"
#include "sim/items/crafting.h"
#include "sim/items/stacks.h"
#include "ui/kit/fittings.h"
#include "ui/kit/icon_row.h"
#include "ui/party/surround.h"
#include "ui/party/tab.h"
#include "ui/party/things.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float LIST_WIDTH = 372;
constexpr Rows RECIPE_ROWS{1, 61};
constexpr float NEED_PITCH = 58;

/// How many times the pack's contents would make it.
int batches(const Party& party, const Recipe& recipe) {
    int least = LARGEST_STACK;
    for (const auto& [item, count] : recipe.needs) {
        least = std::min(least, ingredients(party, item) / count);
    }
    return least;
}

/// What can be made; then what lacks only things; then by the skill that is lacking.
std::vector<RecipeId> ordered_recipes(const Content& content, const Party& party) {
    std::vector<RecipeId> ids;
    for (const auto& [id, recipe] : content.recipes) {
        ids.push_back(id);
    }
    std::ranges::stable_sort(ids, {}, [&](const RecipeId& id) {
        const Recipe& recipe = content.recipes.at(id);
        const bool skilled = crafter(party, recipe).has_value();
        return std::tuple{!skilled, !skilled || batches(party, recipe) == 0, recipe.skill,
                          recipe.rank};
    });
    return ids;
}

std::string skill_text(const Content& content, const Recipe& recipe) {
    return recipe.skill.empty()
               ? "No skill"
               : fmt::format("{} {}", content.skills.at(recipe.skill).name, recipe.rank);
}

Cell recipe_cell(const Page& page, const RecipeId& id) {
    const Recipe& recipe = page.content.recipes.at(id);
    const Party& party = page.world.party;
    Cell cell = stack_cell(page, {.type = recipe.makes, .count = recipe.count});
    cell.id = "recipe " + id.text;
    cell.dim = true;
    if (!crafter(party, recipe)) {
        cell.caption = "Needs " + skill_text(page.content, recipe);
        cell.caption_tint = tint::HARM.shaded(0.85F);
    } else if (const int times = batches(party, recipe); times == 0) {
        cell.caption = "Lacks ingredients";
    } else {
        cell.caption = fmt::format("Can make {}", std::int64_t{times} * recipe.count);
        cell.caption_tint = tint::HEALING;
        cell.dim = false;
    }
    return cell;
}

/// A picture, its name, and under that whether the need is met.
void show_need(Canvas& canvas, Rect& room, const Cell& need, bool met) {
    Rect row = room.cut_top(NEED_PITCH).inset(0, 3);
    canvas.list({.label = need.label, .rect = row, .value = need.caption});
    draw_socket(canvas, row.cut_left(row.height), need);
    const TextStyle state = text::SMALL.tinted(met ? tint::HEALING : tint::HARM);
    canvas.letter(row.cut_right(22), met ? "✓" : "✕", state);
    row = row.inset(10, 4);
    canvas.letter(row.cut_top(24), need.label, text::BODY.sized(20).aligned(Align::Left));
    canvas.letter(row, need.caption, state.aligned(Align::Left));
}

void show_recipe(Page& page, Rect room, const Recipe& recipe) {
    Canvas& canvas = page.stage.canvas;
    const Party& party = page.world.party;
    column_heading(canvas, room, "Made by");
    if (const std::optional<Slot> slot = crafter(party, recipe)) {
        const Member& maker = party.members.at(*slot);
        show_need(canvas, room,
                  {.label = maker.name,
                   .picture = picture_of(maker.portrait),
                   .caption = skill_text(page.content, recipe) + " needed"},
                  true);
    } else {
        const IconId icon =
            recipe.skill.empty() ? IconId{} : page.content.skills.at(recipe.skill).icon;
        show_need(canvas, room,
                  {.label = "Nobody yet",
                   .picture = picture_of(icon),
                   .caption = skill_text(page.content, recipe) + " needed"},
                  false);
    }
    room.cut_top(10);
    column_heading(canvas, room, "Ingredients");
    for (const auto& [id, count] : recipe.needs) {
        const Item& item = page.content.items.at(id);
        const int had = ingredients(party, id);
        show_need(canvas, room,
                  {.label = item.name,
                   .picture = picture_of(item.icon),
                   .caption = fmt::format("Takes {}; you have {}", count, had)},
                  had >= count);
    }
}

class Crafting : public Tab {
public:
    void build(Page& page) override {
        Canvas& canvas = page.stage.canvas;
        // Once only, so that nothing moves under the pointer as the ingredients run out.
        if (recipes_.empty()) {
            recipes_ = ordered_recipes(page.content, page.world.party);
        }
        std::vector<Cell> shown;
        shown.reserve(recipes_.size());
        for (const RecipeId& id : recipes_) {
            shown.push_back(recipe_cell(page, id));
        }
        Rect room = page.room;
        const auto picked = cells(canvas, page.stage.form, room.cut_left(LIST_WIDTH).inset(4),
                                  shown, first_, RECIPE_ROWS);
        if (recipes_.empty()) {
            canvas.text(room, "The party knows no recipes.", text::BODY.tinted(tint::MUTED));
            return;
        }
        chosen_ = picked ? picked->index : chosen_;
        const Recipe& recipe = page.content.recipes.at(recipes_.at(chosen_));
        const Stack made{.type = recipe.makes};
        show_tip(canvas, room.cut_right(TIP_WIDTH), stack_tip(page.holder(), made));
        room = room.inset(PANE_GAP, 0);
        well(canvas, room);
        room = room.inset(14, 10);
        show_purse(page, room.cut_bottom(38));
        show_recipe(page, room, recipe);
        if (picked) {
            page.prompts.push_back({Action::MenuAccept, "Make"});
        }
        if (picked && picked->pressed) {
            page.give(command::Craft{recipes_.at(chosen_)},
                      "Made " + counted_name(page.content, made, recipe.count) + '.');
        }
    }

private:
    std::vector<RecipeId> recipes_;
    std::size_t chosen_{};
    int first_{};
};

} // namespace

std::unique_ptr<Tab> crafting_tab() {
    return std::make_unique<Crafting>();
}

} // namespace blobber::ui
