// A member's sheet, and the spending of their experience.
#include "sim/actor/sheet.h"
#include "sim/party/growth.h"
#include "sim/story/conditions.h"
#include "ui/hud/affliction_marks.h"
#include "ui/kit/fittings.h"
#include "ui/kit/icon_row.h"
#include "ui/party/tab.h"
#include "ui/story/teachers.h"
#include "ui/tips/hero_tips.h"
#include "ui/tips/rank_tip.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float SHEET_GAP = 14;
constexpr float SHEET_WIDTH = 236;
constexpr float OFFERS_WIDTH = 232;

/// Something that experience buys.
struct Offer {
    std::string name;
    IconId icon;
    /// Points or rank, and the most that can be bought; both zero for a promotion.
    int level{};
    int most{};
    /// The ranks that have a perk.
    std::vector<int> perks;
    /// Nothing once it can go no further.
    std::optional<int> price;
    Command command;
    std::function<void(Member&)> change;
    std::function<Tip()> tip;
    /// What the story must bring about before it can be bought.
    std::string barred;
};

/// A pip for each level, filled as far as the member has come. A perk's is a diamond.
void pips(Canvas& canvas, Rect row, const Offer& offer) {
    const float pitch = std::min(12.0F, row.width / static_cast<float>(std::max(offer.most, 1)));
    for (int level = 1; level <= offer.most; ++level) {
        const Rect place = row.cut_left(pitch);
        const Tint tint = level <= offer.level ? tint::GOLD : tint::BONE.faded(0.28F);
        if (std::ranges::count(offer.perks, level) > 0) {
            canvas.letter(place.inset(-2, 0), "◆", {.size = 12, .tint = tint, .rimmed = false});
        } else {
            canvas.fill(Rect::around(place.centre(), {pitch - 3, 4}), tint);
        }
    }
}

/// Lays out one frame. What has the focus decides what the sheet and the tip show.
class Sheet {
public:
    explicit Sheet(Page& page)
        : page_(page), canvas_(page.stage.canvas), form_(page.stage.form), content_(page.content),
          member_(page.member()), calling_(content_.classes.at(member_.calling)),
          changed_(member_) {}

    void show(int& first_skill) {
        Rect room = page_.room;
        const Rect figures = room.cut_left(SHEET_WIDTH);
        room.cut_left(SHEET_GAP);
        form_.begin_pane();
        show_hero(room.cut_left(OFFERS_WIDTH));
        room.cut_left(SHEET_GAP);
        form_.begin_pane();
        show_skills(room.cut_left(OFFERS_WIDTH + 12), first_skill);
        room.cut_left(SHEET_GAP);
        show_figures(figures);
        show_tip(canvas_, room, tip_ ? *tip_ : class_tip(content_, calling_));
    }

private:
    void show_figures(Rect column) {
        column_heading(canvas_, column, title_of(content_, member_), rank_text(member_.rank));
        Rect purse = column.cut_top(52).cut_top(46);
        well(canvas_, purse);
        canvas_.list({"Experience", purse, false, true, false, std::to_string(member_.experience)});
        purse = purse.inset(10, 0);
        canvas_.letter(purse, "Experience", row_lettering(false));
        canvas_.letter(purse, fmt::format("★ {}", member_.experience),
                       text::BODY.sized(24).aligned(Align::Right).tinted(tint::GOLD));
        show_lines(canvas_, column, sheet_lines(content_, member_, changed_));
    }

    void show_hero(Rect column) {
        column_heading(canvas_, column, "Attributes");
        for (const AttributeId& id : attributes_of(content_, calling_)) {
            const Attribute& attribute = content_.attributes.at(id);
            show_offer(column.cut_top(ROW_PITCH),
                       {attribute.name,
                        attribute.icon,
                        Member{member_}.attributes[id],
                        most_of(content_, member_, calling_.attributes.at(id)),
                        {},
                        price_of(content_, member_, id),
                        command::RaiseAttribute{page_.hero, id},
                        [id](Member& member) { ++member.attributes[id]; },
                        [this, id] { return attribute_tip(content_, member_, id); }});
        }
        if (const std::optional<Promotion>& promotion = calling_.promotion) {
            show_offer(
                column.cut_top(ROW_PITCH),
                {promotion->name,
                 calling_.icon,
                 0,
                 0,
                 {},
                 member_.promoted ? std::nullopt : std::optional{promotion->cost},
                 command::Promote{page_.hero},
                 [](Member& member) { member.promoted = true; },
                 [this] { return promotion_tip(content_, member_); },
                 all_hold(page_.world, promotion->needs)
                     ? ""
                     : "This title has yet to be earned. " +
                           whom_to_ask(content_, promotion->needs, "The story will show how.")});
        }
        show_rank(column.cut_top(56).inset(0, 8));
        show_abilities(column);
        show_afflictions(column);
    }

    void show_rank(Rect rect) {
        const std::string step = step_from(member_.rank);
        if (form_.button(rect, {.label = step, .id = "rank"})) {
            page_.give(command::ChangeRank{page_.hero}, member_.name + " changes rank.");
        }
        if (form_.focused() == "rank") {
            tip_ = rank_tip(content_, member_);
            page_.prompts.push_back({Action::MenuAccept, "Change rank"});
        }
    }

    /// Calls `show(index, place)` for each of `count` squares, in at most two rows.
    template <class Show>
    static void squares(Rect& column, std::size_t count, float size, Show show) {
        const std::size_t across =
            std::max(static_cast<std::size_t>(column.width / size), (count + 1) / 2);
        const float pitch = std::min(size, column.width / static_cast<float>(across));
        for (std::size_t index = 0; index < count;) {
            Rect row = column.cut_top(pitch);
            for (std::size_t along = 0; along < across && index < count; ++along) {
                show(index++, row.cut_left(pitch).inset(2));
            }
        }
        column.cut_top(4);
    }

    void name_abilities(Rect column, std::span<const SpellId> abilities) {
        for (const SpellId& id : abilities) {
            const Spell& ability = content_.spells.at(id);
            const IconRow row = icon_row(canvas_, form_, column.cut_top(ROW_PITCH), {ability.name},
                                         picture_of(ability.icon));
            canvas_.letter(row.room, ability.name, row_lettering(row.focused));
            if (row.focused) {
                tip_ = spell_tip(page_.holder(), id);
            }
        }
    }

    /// With their names if there is room, and else as icons.
    void show_abilities(Rect& column) {
        column_heading(canvas_, column, "Abilities");
        const std::vector<SpellId> abilities = abilities_of(content_, member_);
        if (member_.actor.afflictions.empty() &&
            ROW_PITCH * static_cast<float>(abilities.size()) <= column.height) {
            name_abilities(column, abilities);
            return;
        }
        squares(column, abilities.size(), 46, [&](std::size_t index, Rect place) {
            const Spell& ability = content_.spells.at(abilities.at(index));
            const bool focused = form_.area(place, {ability.name}).focused;
            framed(canvas_, place.inset(focused ? -3 : 0), picture_of(ability.icon), focused);
            if (focused) {
                tip_ = spell_tip(page_.holder(), abilities.at(index));
            }
        });
    }

    void show_afflictions(Rect column) {
        const std::vector<Affliction>& afflictions = member_.actor.afflictions;
        if (afflictions.empty()) {
            return;
        }
        column_heading(canvas_, column, "Afflictions and wards");
        squares(column, afflictions.size(), 36, [&](std::size_t index, Rect place) {
            const Affliction& affliction = afflictions.at(index);
            const std::string label = label_of(content_, affliction, page_.world.now);
            if (form_.area(place, {label}).focused) {
                canvas_.skin(place.inset(-4), skin::FRAME_LIT);
                tip_ = affliction_tip(content_, affliction.type);
                tip_->foot = label;
            }
            draw_affliction(canvas_, place, content_, affliction, page_.world.now);
        });
    }

    void show_skills(Rect column, int& first) {
        column_heading(canvas_, column, "Skills");
        const std::vector<SkillId> skills = skills_of(content_, calling_);
        std::vector<std::string> names;
        names.reserve(skills.size());
        for (const SkillId& id : skills) {
            names.push_back(content_.skills.at(id).name);
        }
        form_.list(column.inset(4), names, first, [&](int index, Rect rect) {
            const SkillId& id = skills.at(index);
            const Skill& skill = content_.skills.at(id);
            Offer offer{skill.name,
                        skill.icon,
                        rank_in(member_, id),
                        most_of(content_, member_, calling_.skills.at(id)),
                        {},
                        price_of(content_, member_, id),
                        command::RaiseSkill{page_.hero, id},
                        [id](Member& member) { ++member.skills[id]; },
                        [this, id] { return skill_tip(content_, member_, id); }};
            std::ranges::transform(skill.perks, std::back_inserter(offer.perks), &Perk::rank);
            if (needs_a_master(page_.world, content_, member_, id)) {
                offer.barred = fmt::format(
                    "From rank {} on, only a master can teach {}. {}", skill.master_rank,
                    skill.name, whom_to_ask(content_, skill.master_needs, "Find one who will."));
            }
            show_offer(rect, offer);
        });
    }

    void show_offer(Rect rect, const Offer& offer) {
        const std::string price = offer.price ? std::to_string(*offer.price) : "";
        const std::string level = offer.most > 0 ? std::to_string(offer.level) : "";
        const std::string value =
            offer.price ? fmt::format("{}next {}", level.empty() ? "" : level + ", ", price)
                        : level;
        auto [focused, pressed, room] =
            icon_row(canvas_, form_, rect, {offer.name, value}, picture_of(offer.icon));
        const bool affordable =
            offer.price && *offer.price <= member_.experience && offer.barred.empty();
        const std::string_view sign = offer.barred.empty() ? "" : "✕ ";
        canvas_.letter(room.cut_right(52),
                       affordable    ? "★ " + price
                       : offer.price ? std::string(sign) + price
                                     : "✓",
                       text::SMALL.sized(16)
                           .aligned(Align::Right)
                           .tinted(affordable ? tint::GOLD : tint::MUTED.shaded(0.8F)));
        if (offer.most > 0) {
            pips(canvas_, room.cut_bottom(11).moved({0, -2}), offer);
        } else {
            canvas_.letter(room.cut_bottom(13).moved({0, -2}), "Promotion",
                           row_lettering(false).sized(13).tinted(tint::MUTED));
        }
        canvas_.letter(room, offer.level > 0 ? offer.name + ' ' + level : offer.name,
                       row_lettering(focused));
        if (focused) {
            preview(offer);
        }
        if (pressed && offer.most > 0) {
            page_.give(offer.command, fmt::format("{} raises {} to {}.", member_.name, offer.name,
                                                  offer.level + 1));
        } else if (pressed) {
            promote(offer);
        }
    }

    /// It costs far more than anything beside it, so it is not bought by one slip.
    void promote(const Offer& offer) {
        const auto go_ahead =
            [command = offer.command,
             done = fmt::format("{} is promoted to {}!", member_.name, offer.name)](Page& later) {
                later.give(command, done);
            };
        if (!offer.price || check(page_.world, content_, offer.command)) {
            go_ahead(page_); // Which tells why not.
            return;
        }
        page_.ask({fmt::format("Promote {}?", member_.name),
                   fmt::format("{} costs {} experience.", offer.name, *offer.price), "Promote"},
                  go_ahead);
    }

    void preview(const Offer& offer) {
        tip_ = offer.tip();
        if (offer.price) {
            if (!offer.barred.empty()) {
                tip_->lines.insert(tip_->lines.begin(), {offer.barred, "", TipLine::Kind::Bad});
            }
            offer.change(changed_);
            refresh(content_, changed_);
            tip_->foot = fmt::format("Costs {} experience", *offer.price);
            page_.prompts.push_back({Action::MenuAccept, "Buy"});
        }
    }

    Page& page_;
    Canvas& canvas_;
    Form& form_;
    const Content& content_;
    const Member& member_;
    const Class& calling_;
    /// The member as they would be after buying what has the focus.
    Member changed_;
    std::optional<Tip> tip_;
};

class CharacterTab : public Tab {
public:
    void build(Page& page) override { Sheet(page).show(first_skill_); }

private:
    int first_skill_{};
};

} // namespace

std::unique_ptr<Tab> character_tab() {
    return std::make_unique<CharacterTab>();
}

} // namespace blobber::ui
