// Sifts the Events that concern monsters.
#include "ui/hud/discretion.h"

#include "ui/hud/wording.h"

namespace blobber::ui {
namespace {

/// A little longer than the second between the effects of a liquid or a lingering spell.
constexpr Ticks A_MOMENT{TICKS_PER_SECOND * 3 / 2};

bool comes_of_wading(const MonsterType& type, const Event& event) {
    return std::ranges::any_of(type.wading, [&event](const Effect& effect) {
        const auto* afflict = std::get_if<effect::Afflict>(&effect);
        return afflict != nullptr && afflict->affliction.text == event.id;
    });
}

} // namespace

bool Discretion::repeats(const Event& event) {
    std::erase_if(lately_,
                  [&event](const auto& each) { return event.tick - each.second > A_MOMENT; });
    return !lately_.insert_or_assign({event.target, event.kind, event.id}, event.tick).second;
}

Telling Discretion::judge(const World& world, const Content& content, const Event& event) {
    const auto monster = [&world](ActorId id) {
        return id.is_monster() ? world.creature(id) : nullptr;
    };
    const Monster* actor = monster(event.actor);
    const Monster* target = monster(event.target);
    if ((actor != nullptr && actor->hidden()) || (target != nullptr && target->hidden())) {
        return Telling::NotAtAll;
    }
    if (falls_with_summoner(event)) {
        felled_ = event.target;
        return Telling::OnlyInTheLog;
    }
    if (event.kind == EventKind::Death && event.actor == std::exchange(felled_, {})) {
        return Telling::NotInTheLog;
    }
    const bool mends = event.kind == EventKind::Heal && (actor == nullptr || actor == target);
    const bool afflicted = event.kind == EventKind::Afflicted || event.kind == EventKind::Resisted;
    if (target == nullptr || !(mends || afflicted)) {
        return Telling::InFull;
    }
    if (!target->hunting() &&
        (mends || comes_of_wading(content.monsters.at(target->type), event))) {
        return Telling::NotAtAll;
    }
    if (repeats(event)) {
        return mends ? Telling::NotInTheLog : Telling::NotAtAll;
    }
    return Telling::InFull;
}

} // namespace blobber::ui
