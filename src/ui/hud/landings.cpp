// Charges a copy of the member's recovery, as the rules would.
#include "ui/hud/landings.h"

#include "ui/hud/quick_bars.h"
#include "ui/hud/sighting.h"

namespace blobber::ui {

std::vector<Landing> landings(const HudFrame& frame, std::span<const Turn> turns) {
    const Content& content = frame.content;
    std::vector<Landing> found;
    const auto add = [&](Slot slot, const IconId& icon, std::string deed, Ticks cost) {
        const Actor& actor = frame.member(slot).actor;
        Recovery recovery = actor.recovery;
        recovery.charge(cost);
        const Ticks wait = recovery.remaining(actor.speed);
        const auto sooner = std::ranges::count_if(
            turns, [wait](const Turn& turn) { return turn.ready_in <= wait; });
        found.push_back({slot, icon, std::move(deed), wait, static_cast<std::size_t>(sooner)});
    };
    if (const std::optional<Slot> acting = frame.game.acting()) {
        const Prospect next = prospect(frame.game.world, content, *acting, frame.view.aim);
        add(*acting, content.items.at(next.weapon).icon, "attacking", next.attack.recovery);
    }
    const std::optional<Slot> caster = frame.game.caster();
    const std::optional<SpellId> spell = frame.game.spell();
    if (caster && spell && frame.member(*caster).actor.ready() &&
        Availability(frame, *caster, *spell).usable()) {
        add(*caster, content.spells.at(*spell).icon, content.spells.at(*spell).name,
            prepare_spell(content, frame.member(*caster), *spell).recovery);
    }
    std::ranges::stable_sort(found, {}, &Landing::ready_in);
    return found;
}

} // namespace blobber::ui
