#include "save/samples.h"

#include "sim/actor/sheet.h"

namespace blobber::test {
namespace {

/// Some spell of the content that `wanted` holds for, cast as soon as the mage can.
void cast_any(Table& table, const std::function<bool(const Spell&)>& wanted) {
    constexpr Slot MAGE = 3;
    const auto spell = std::ranges::find_if(content().spells, [&](const auto& entry) {
        return !entry.second.school.empty() && wanted(entry.second);
    });
    if (spell == content().spells.end()) {
        throw std::runtime_error{"the content has no such spell"};
    }
    table.step_until([&] { return table.world().party.members[MAGE].actor.ready(); });
    Game game = table.game();
    Member& mage = game.world.party.members[MAGE];
    mage.spells.push_back(spell->first);
    mage.skills[content().schools.at(spell->second.school).skill] = spell->second.rank;
    refresh(content(), mage);
    mage.mana = mage.max_mana;
    table = Table{game};
    table.cheat(command::Cast{.member = MAGE, .spell = spell->first});
}

} // namespace

Game loaded(const Value& document, const Content& into) {
    auto game = from_save(document, "save", into);
    if (!game) {
        throw std::runtime_error{game.error().front().text()};
    }
    return std::move(*game);
}

Game reloaded(const Game& game, const Content& into) {
    return loaded(parse_json(to_json(to_save(game, content())), "save").value(), into);
}

std::string fault_in(const Value& document, const Content& into) {
    const auto game = from_save(document, "save", into);
    return game ? "" : game.error().front().cause;
}

void edit(Value& document, std::string_view path, std::string_view json) {
    const Value* found = document.follow(path);
    if (found == nullptr) {
        throw std::runtime_error{"there is nothing at " + std::string{path}};
    }
    const_cast<Value&>(*found) = parse_json(json, "edit").value();
}

Table melee_and_missiles() {
    Table table{true};
    table.cheat(command::God{true});
    for (const char* type : {"crypt-rat", "cultist", "bone-archer", "sexton"}) {
        table.spawn(type, 40, 30);
    }
    return table;
}

Game game_with_everything() {
    Table table{false, "undercroft"};
    table.steps(30);
    table.cheat(command::GoTo{{"proving-ground"}});
    table.cheat(command::God{true});
    for (const char* item : {"sextons-keycard", "gold", "dirk", "mana-potion"}) {
        table.cheat(command::Give{{item}, 2});
    }
    table.cheat(command::Drop{table.world().party.pack.back().id, 1});
    table.spawn("crypt-rat", 40, 38);
    table.press(Press::Attack);
    table.step_until([&] { return !table.world().here().corpses.empty(); });
    table.release(Press::Attack);
    cast_any(table, [](const Spell& spell) {
        return std::holds_alternative<effect::Conjure>(spell.strike.effects.front());
    });
    for (const char* type : {"cultist", "bone-archer", "sexton"}) {
        table.spawn(type, 40, 26);
    }
    cast_any(table, [](const Spell& spell) { return spell.strike.lingers > Ticks{300}; });
    table.step_until([&] {
        return !table.world().here().patches.empty() && !table.world().here().shots.empty();
    });
    return table.game();
}

} // namespace blobber::test
