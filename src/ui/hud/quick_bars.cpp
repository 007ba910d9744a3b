// Draws the readied spells and the abilities.
#include "ui/hud/quick_bars.h"

#include "sim/combat/prepared.h"
#include "sim/party/casting.h"
#include "sim/party/targeting.h"
#include "ui/hud/affliction_marks.h"
#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/tips/foe_words.h"
#include "ui/tips/rank_tip.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float SMALL_CAP = 18;
constexpr float ABILITY_ICON = 38;
/// A larger icon is given a frame.
constexpr float LARGEST_BARE_ICON = 44;
constexpr float READIED_ICON = 34;
constexpr std::string_view HELD_WITH = " + ";

struct Deed {
    Action action;
    Press press;
};
constexpr std::array DEEDS{Deed{Action::Ability1, Press::Ability1},
                           Deed{Action::Ability2, Press::Ability2},
                           Deed{Action::Guard, Press::Guard}, Deed{Action::Study, Press::Study},
                           Deed{Action::ChangeRank, Press::ChangeRank}};

void show_ability(const HudFrame& frame, Rect icon, Slot slot, const SpellId& ability,
                  Press press) {
    const Availability availability(frame, slot, ability);
    std::string label = frame.content.spells.at(ability).name;
    if (availability.cooling > Ticks{}) {
        label += fmt::format(", again in {:.0f} s", std::ceil(availability.cooling.seconds()));
    }
    const bool lit = frame.offer(icon, std::move(label), press, availability.usable());
    show_spell_icon(frame, icon, availability, lit);
}

void show_change_of_rank(const HudFrame& frame, Rect icon, const Member& member) {
    const bool lit = frame.offer(icon, step_from(member.rank), Press::ChangeRank);
    frame.canvas.skin(icon.inset(1), lit ? skin::PLAQUE_LIT : skin::PLAQUE);
    frame.canvas.letter(icon, "⇅", {.size = 26, .tint = tint::GOLD});
    if (lit) {
        frame.tooltip = {icon, rank_tip(frame.content, member)};
    }
}

void show_study(const HudFrame& frame, Rect icon) {
    const bool lit = frame.offer(icon, "Study", Press::Study);
    frame.canvas.fill(icon.inset(lit ? -1 : 1), lit ? tint::GOLD : tint::BLACK.faded(0.6F));
    frame.canvas.picture(icon.inset(1), STUDY_PICTURE,
                         tint::WHITE.shaded(worth_studying(frame) ? 1 : 0.45F));
    if (lit) {
        frame.tooltip = {icon, study_tip(frame.content)};
    }
}

/// The button that all of the deeds are held with, as in "LB + X"; empty if there is none.
std::string shared_hold(const Hints& hints) {
    const std::string first = hints.label(DEEDS.front().action);
    const std::string hold = first.substr(0, first.find(HELD_WITH));
    const bool shared = std::ranges::all_of(DEEDS, [&](const Deed& deed) {
        return hints.label(deed.action).starts_with(hold + std::string(HELD_WITH));
    });
    return shared ? hold : "";
}

/// At the left of the row of caps, which is cut to make room for it.
void show_hold(Canvas& canvas, Rect& row, std::string_view hold) {
    Rect place = Rect{row}.cut_top(SMALL_CAP).moved({-24, 4});
    const float width = key_cap_width(canvas, hold, SMALL_CAP);
    key_cap(canvas, place.cut_left(width), hold);
    canvas.letter(place.cut_left(14), "+", text::SMALL);
    row.cut_left(row.width - ABILITY_ICON * DEEDS.size());
}

} // namespace

Availability::Availability(const HudFrame& frame, Slot slot, const SpellId& id)
    : user(slot), spell(id), mana(prepare_spell(frame.content, frame.member(slot), id).mana),
      affordable(frame.member(slot).mana >= mana),
      cooling(cooldown_left(frame.game.world, frame.member(slot), id)) {}

void show_spell_icon(const HudFrame& frame, Rect rect, const Availability& availability, bool lit) {
    Canvas& canvas = frame.canvas;
    const Spell& type = frame.content.spells.at(availability.spell);
    const Tint light = tint::WHITE.shaded(availability.usable() ? 1 : 0.45F);
    if (rect.height > LARGEST_BARE_ICON) {
        framed(canvas, rect, picture_of(type.icon), lit, light);
    } else { // So small an icon is lost in a frame, and has a rim of its own.
        canvas.fill(rect.inset(lit ? -1 : 1), lit ? tint::GOLD : tint::BLACK.faded(0.6F));
        canvas.picture(rect.inset(1), picture_of(type.icon), light);
    }
    if (availability.cooling > Ticks{}) {
        Rect inside = rect.inset(3);
        const float left = part_of(availability.cooling.count, type.cooldown.count);
        canvas.fill(inside.cut_bottom(inside.height * left), tint::NIGHT.faded(0.7F));
        canvas.letter(rect, countdown(availability.cooling),
                      {.size = rect.height * 0.5F, .bold = true});
    }
    if (frame.pointed(rect)) {
        frame.tooltip = {rect, spell_tip({frame.content, frame.game.world.party, availability.user},
                                         availability.spell)};
    }
}

std::optional<SpellId> ability_for(const Content& content, const Member& member, Action action) {
    if (action == Action::Guard) {
        return content.rules.guard;
    }
    const std::vector<SpellId> abilities = content.classes.at(member.calling).abilities;
    const std::size_t index = action == Action::Ability1 ? 0 : 1;
    if ((action != Action::Ability1 && action != Action::Ability2) || index >= abilities.size()) {
        return {};
    }
    return abilities.at(index);
}

bool worth_studying(const HudFrame& frame) {
    const Monster* target = shown_target(frame.game.world, frame.content, frame.view.aim);
    return target != nullptr &&
           !Knowledge{frame.game.world, frame.content, target->type}.complete();
}

void show_readied(const HudFrame& frame) {
    const std::optional<Slot> caster = frame.game.caster();
    if (!caster || frame.member(*caster).readied.size() < 2) {
        return;
    }
    const std::vector<SpellId>& readied = frame.member(*caster).readied;
    Rect row = layout::above(layout::spell(frame.canvas.area())).cut_bottom(READIED_ICON);
    const auto count = std::ssize(readied);
    const auto shown = std::min(count, static_cast<std::ptrdiff_t>(row.width / READIED_ICON));
    const auto chosen = std::ranges::find(readied, frame.game.spell()) - readied.begin();
    // The next one stays in sight.
    const auto first = std::clamp<std::ptrdiff_t>(chosen + 2 - shown, 0, count - shown);
    for (auto index = first; index < first + shown; ++index) {
        const SpellId& spell = readied.at(index);
        const Rect icon = row.cut_left(READIED_ICON).moved({0, index == chosen ? -4 : 0});
        const Availability availability(frame, *caster, spell);
        const int mana = availability.mana;
        frame.offer(icon, fmt::format("{}, {} mana", frame.content.spells.at(spell).name, mana),
                    request::ChooseSpell{*caster, spell});
        show_spell_icon(frame, icon, availability, index == chosen);
        if (mana > 0) {
            frame.canvas.letter(Rect{icon}.cut_bottom(17).inset(4, 0), std::to_string(mana),
                                {14, tint::MAGIC, Align::Right, false, true, true});
        }
    }
}

void show_abilities(const HudFrame& frame) {
    const std::optional<Slot> slot = frame.next_up();
    if (!slot) {
        return;
    }
    const Member& member = frame.member(*slot);
    const auto fade = frame.canvas.faded(member.actor.ready() ? 1 : 0.6F);
    Rect row = layout::above(layout::pack(frame.canvas.area()));
    const Hints& hints = frame.canvas.hints();
    const std::string hold = shared_hold(hints);
    if (!hold.empty()) {
        show_hold(frame.canvas, row, hold);
    }
    const float pitch = row.width / DEEDS.size();
    for (const auto& [action, press] : DEEDS) {
        Rect cell = row.cut_left(pitch);
        const Rect icon = cell.cut_bottom(ABILITY_ICON).narrowed(ABILITY_ICON);
        if (const auto ability = ability_for(frame.content, member, action)) {
            show_ability(frame, icon, *slot, *ability, press);
        } else if (action == Action::Study) {
            show_study(frame, icon);
        } else if (action == Action::ChangeRank) {
            show_change_of_rank(frame, icon, member);
        } else {
            continue;
        }
        const Rect cap = cell.cut_bottom(SMALL_CAP).moved({0, 4});
        if (hold.empty()) {
            key_cap(frame.canvas, cap, action);
        } else {
            key_cap(frame.canvas, cap, hints.label(action).substr(hold.size() + HELD_WITH.size()));
        }
    }
}

} // namespace blobber::ui
