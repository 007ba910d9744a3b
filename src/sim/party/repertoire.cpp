#include "sim/party/repertoire.h"

#include "sim/actor/sheet.h"
#include "sim/items/stacks.h"
#include "sim/party/growth.h"
#include "sim/party/readiness.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {

void make_ready(Member& member, const SpellId& spell) {
    if (std::ranges::count(member.readied, spell) == 0) {
        member.readied.push_back(spell);
    }
}

void learn(Scene& scene, Slot slot, const SpellId& spell, const SoundId& sound) {
    make_ready(scene.world.party.members[slot], spell);
    scene.emit({.kind = EventKind::Learned,
                .actor = ActorId::of(slot),
                .position = scene.world.party.eye(),
                .id = spell.text,
                .sound = sound});
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Study& study) {
    if (auto busy = not_at_leisure(world, study.hero)) {
        return busy;
    }
    if (count_of(world.party.pack, study.book) == 0) {
        return Refusal{"That is not in the pack."};
    }
    const Item& book = content.items.at(study.book);
    if (book.kind != ItemKind::Book) {
        return Refusal{"That is not a spell book."};
    }
    const Member& member = world.party.members[study.hero];
    const Spell& spell = content.spells.at(book.spell);
    if (knows(content, member, book.spell)) {
        return Refusal{fmt::format("{} already knows {}.", member.name, spell.name)};
    }
    return unskilled(content, member, content.schools.at(spell.school).skill, spell.rank);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Ready& ready) {
    if (auto unknown = no_such_member(world, ready.hero)) {
        return unknown;
    }
    if (const Member& member = world.party.members[ready.hero];
        !knows(content, member, ready.spell)) {
        return Refusal{member.name + " does not know that spell."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Study& study) {
    const SpellId& spell = scene.content.items.at(study.book).spell;
    use_up(scene.world.party.pack, study.book);
    scene.world.party.members[study.hero].spells.push_back(spell);
    learn(scene, study.hero, spell, scene.content.rules.growth_sound);
}

void carry_out(Scene& scene, const command::Ready& ready) {
    Member& member = scene.world.party.members[ready.hero];
    if (ready.readied) {
        make_ready(member, ready.spell);
    } else {
        std::erase(member.readied, ready.spell);
    }
}

} // namespace blobber
