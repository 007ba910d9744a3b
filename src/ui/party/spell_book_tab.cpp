// The spell book: what the chosen member can cast, ready and still learn.
#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "ui/kit/passage.h"
#include "ui/party/surround.h"
#include "ui/party/tab.h"
#include "ui/party/things.h"
#include "ui/tips/figures.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr Rows SPELL_ROWS{3, 66};
constexpr std::string_view HOW_TO_CAST =
    "With the book closed, [{cast}] casts the chosen spell and [{next_spell}] chooses the next.";

/// The schools of which they have a spell, or could have.
std::vector<SchoolId> schools_of(const Content& content, const Member& member) {
    std::vector<SchoolId> schools;
    for (const auto& [id, school] : content.schools) {
        const auto of_it = [&, wanted = id](const SpellId& spell) {
            return content.spells.at(spell).school == wanted;
        };
        if (content.classes.at(member.calling).skills.contains(school.skill) ||
            std::ranges::any_of(member.spells, of_it)) {
            schools.push_back(id);
        }
    }
    return schools;
}

const Stack* book_of(const Page& page, const SpellId& spell) {
    const Stacks& pack = page.world.party.pack;
    const auto found = std::ranges::find_if(pack, [&](const Stack& stack) {
        const Item& item = page.content.items.at(stack.type);
        return item.kind == ItemKind::Book && item.spell == spell;
    });
    return found != pack.end() ? &*found : nullptr;
}

/// By rank.
std::vector<SpellId> spells_of(const Content& content, const SchoolId& school) {
    std::vector<SpellId> spells;
    for (const auto& [id, spell] : content.spells) {
        if (spell.school == school) {
            spells.push_back(id);
        }
    }
    std::ranges::stable_sort(spells, {},
                             [&](const SpellId& id) { return content.spells.at(id).rank; });
    return spells;
}

/// Their spells by school with those that they could study now, and then their abilities.
std::vector<SpellId> at_hand(const Page& page, std::span<const SchoolId> schools) {
    const Member& member = page.member();
    std::vector<SpellId> spells;
    for (const SchoolId& school : schools) {
        for (const SpellId& id : spells_of(page.content, school)) {
            const Stack* book = book_of(page, id);
            if (knows(page.content, member, id) ||
                (book != nullptr && !stack_cell(page, *book).dim)) {
                spells.push_back(id);
            }
        }
    }
    for (const std::vector<SpellId>& more : {member.spells, abilities_of(page.content, member)}) {
        std::ranges::copy_if(more, std::back_inserter(spells), [&](const SpellId& id) {
            return std::ranges::find(spells, id) == spells.end();
        });
    }
    return spells;
}

bool readied(const Member& member, const SpellId& spell) {
    return std::ranges::find(member.readied, spell) != member.readied.end();
}

Cell spell_cell(const Page& page, const SpellId& id) {
    const Member& member = page.member();
    const Spell& spell = page.content.spells.at(id);
    Cell cell{.id = "spell " + id.text, .label = spell.name, .picture = picture_of(spell.icon)};
    if (!knows(page.content, member, id)) {
        const Stack* book = book_of(page, id);
        cell.dim = book == nullptr || stack_cell(page, *book).dim;
        cell.vacant = book == nullptr;
        cell.caption = fmt::format("Rank {}", spell.rank);
        cell.badge = book == nullptr ? "" : cell.dim ? "Book" : "Study";
        return cell;
    }
    const int mana = prepare_spell(page.content, member, id).mana;
    cell.caption = mana > 0 ? fmt::format("{} mana", mana) : "Ability";
    cell.caption_tint = mana > member.mana ? tint::HARM : mana > 0 ? tint::MAGIC : tint::MUTED;
    if (const auto cooling = member.cooldowns.find(id); cooling != member.cooldowns.end()) {
        cell.caption = "In " + time_text(cooling->second - page.world.now);
        cell.caption_tint = tint::HARM;
    }
    if (readied(member, id)) {
        const Game& game = *page.stage.game;
        cell.lustre = tint::GOLD;
        cell.badge = game.caster() == page.hero && game.spell() == id ? "Chosen" : "Readied";
    }
    return cell;
}

void choose(Page& page, const SpellId& id) {
    if (readied(page.member(), id) || page.give(command::Ready{page.hero, id})) {
        page.stage.requests.emplace_back(request::ChooseSpell{page.hero, id});
        page.notice = {
            fmt::format("{} will cast {}.", page.member().name, page.content.spells.at(id).name)};
    }
}

void cast(Page& page, Slot caster, const SpellId& id, Slot patient) {
    const Spell& spell = page.content.spells.at(id);
    const std::vector<Member>& members = page.world.party.members;
    const bool aimed = spell.strike.delivery == Delivery::Ally;
    const std::string done = fmt::format("{} casts {}{}.", members.at(caster).name, spell.name,
                                         aimed ? " on " + members.at(patient).name : "");
    if (page.give(command::Cast{caster, id, patient}, done) && !stays_in_party(spell)) {
        page.stage.close = true;
    }
}

std::vector<Menu::Entry> patients(const Page& page, const SpellId& id) {
    std::vector<Menu::Entry> entries;
    for (Slot slot = 0; slot < std::ssize(page.world.party.members); ++slot) {
        entries.push_back(Menu::entry(
            "On " + page.world.party.members.at(slot).name,
            [id, slot, caster = page.hero](Page& later) { cast(later, caster, id, slot); }));
    }
    return entries;
}

class SpellBook : public Tab {
public:
    void build(Page& page) override {
        Canvas& canvas = page.stage.canvas;
        Form& form = page.stage.form;
        Rect room = page.room;
        const Rect tip_place = room.cut_right(TIP_WIDTH);
        room.cut_right(PANE_GAP);

        const std::vector<SchoolId> schools = schools_of(page.content, page.member());
        std::vector<std::string_view> names{"Known"};
        for (const SchoolId& school : schools) {
            names.emplace_back(page.content.schools.at(school).name);
        }
        if (std::exchange(hero_, page.hero) != page.hero) {
            leaf_ = 0;
        }
        if (form.chips(room.cut_top(38).cut_top(28), names, leaf_, Action::Filter)) {
            first_ = 0;
        }
        const SchoolId school = leaf_ > 0 ? schools.at(leaf_ - 1) : SchoolId{};
        const Tip summary = leaf_tip(page, school);
        const Rect foot = room.cut_bottom(50);
        const TextStyle style = text::SMALL.sized(18).tinted(tint::MUTED);
        if (school.empty()) {
            Passage(canvas, canvas.hints().parts(HOW_TO_CAST), style, foot.width)
                .show(canvas, foot);
        } else {
            canvas.text(foot, summary.lines.front().text, style);
        }

        const std::vector<SpellId> spells =
            leaf_ > 0 ? spells_of(page.content, school) : at_hand(page, schools);
        std::vector<Cell> shown;
        shown.reserve(spells.size());
        for (const SpellId& id : spells) {
            shown.push_back(spell_cell(page, id));
        }
        form.start_here();
        const auto picked = cells(canvas, form, room.inset(4), shown, first_, SPELL_ROWS);
        const Tip tip = picked ? work(page, spells.at(picked->index), picked->pressed) : summary;
        show_tip(canvas, tip_place, menu_.is_open() ? menu_.tip() : tip);
        menu_.show(page);
    }

private:
    /// A school's first line also stands under the spells.
    static Tip leaf_tip(const Page& page, const SchoolId& id) {
        const Member& member = page.member();
        if (id.empty()) {
            Tip tip{member.name, "Spells and abilities"};
            tip.add({"Choose a spell or an ability to make it the one that is cast."});
            return tip;
        }
        const School& school = page.content.schools.at(id);
        Tip tip{school.name, "School of magic", school.icon};
        tip.add({fmt::format("{} has rank {}. Each spell is learned from its own book.",
                             member.name, rank_in(member, school.skill))});
        tip.tell(school.description);
        return tip;
    }

    /// Acts on the spell that has the focus, and answers its tip.
    Tip work(Page& page, const SpellId& id, bool pressed) {
        const Form& form = page.stage.form;
        const Spell& spell = page.content.spells.at(id);
        Tip tip = spell_tip(page.holder(), id);
        if (!knows(page.content, page.member(), id)) {
            offer_study(page, id, pressed || form.pressed(Action::Ready), tip);
            return tip;
        }
        const bool was_readied = readied(page.member(), id);
        page.prompts = {{Action::MenuAccept, "Choose"},
                        {Action::Ready, was_readied ? "Unready" : "Ready"}};
        if (pressed) {
            choose(page, id);
        } else if (form.pressed(Action::Ready)) {
            page.give(command::Ready{page.hero, id, !was_readied},
                      spell.name + (was_readied ? " is no longer readied." : " is readied."));
        }
        if (friendly(spell.strike.delivery)) {
            page.prompts.push_back({Action::Options, "Cast now"});
            if (form.pressed(Action::Options) && spell.strike.delivery == Delivery::Ally) {
                menu_.open(page, tip, patients(page, id));
            } else if (form.pressed(Action::Options)) {
                cast(page, page.hero, id, page.hero);
            }
        }
        return tip;
    }

    static void offer_study(Page& page, const SpellId& id, bool pressed, Tip& tip) {
        const Stack* book = book_of(page, id);
        tip.foot = book != nullptr ? "Its book is in the pack" : "Not yet learned";
        if (book != nullptr) {
            page.prompts.push_back({Action::MenuAccept, "Study"});
        }
        if (pressed && book != nullptr) {
            use(page, *book);
        } else if (pressed) {
            page.notice = {"The party has no book of " + tip.title + '.', true};
        }
    }

    /// Whose book lies open, and at which leaf: all that they know, and then each school.
    Slot hero_{};
    int leaf_{};
    int first_{};
    Menu menu_;
};

} // namespace

std::unique_ptr<Tab> spell_book_tab() {
    return std::make_unique<SpellBook>();
}

} // namespace blobber::ui
