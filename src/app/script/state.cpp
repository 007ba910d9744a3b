// The game as outside programs see it.
#include "app/script/state.h"

#include "app/report.h"
#include "base/calendar.h"
#include "editor/editor.h"
#include "sim/actor/order.h"
#include "sim/items/stacks.h"
#include "sim/time/timers.h"
#include "sim/world_fields.h"

namespace blobber::script {
namespace {

Value date_of(Ticks now) {
    const Date date = Date::of(now);
    return object_of({{"day", date.day}, {"hour", date.hour}, {"minute", date.minute}});
}

Value coming_state(const Foretold& coming) {
    return object_of({{"id", coming.event}, {"tick", coming.due}});
}

Value afflictions_of(const Actor& actor) {
    return list_of(actor.afflictions, [](const Affliction& each) { return Value{each.type.text}; });
}

Value gear_state(const Gear& gear) {
    std::map<std::string, ItemId> worn;
    for (const GearPlace place : GEAR_PLACES) {
        if (gear[place]) {
            worn[std::string{names_of(place)[static_cast<std::size_t>(place)]}] = gear[place]->type;
        }
    }
    return write_fields(worn);
}

Value member_state(const Member& member) {
    const Actor& actor = member.actor;
    const Speed speed = actor.speed > Speed{0} ? actor.speed : NORMAL_SPEED;
    return object_of({{"name", member.name},
                      {"hp", actor.health},
                      {"max_hp", actor.max_health},
                      {"mana", member.mana},
                      {"max_mana", member.max_mana},
                      {"up", actor.up()},
                      {"ready_in", actor.recovery.remaining(speed).seconds()},
                      {"class", member.calling},
                      {"promoted", member.promoted},
                      {"rank", member.rank},
                      {"experience", member.experience},
                      {"attributes", member.attributes},
                      {"skills", member.skills},
                      {"gear", gear_state(member.gear)},
                      {"spells", member.spells},
                      {"readied", member.readied},
                      {"afflictions", afflictions_of(actor)}});
}

Value party_state(const Party& party, const Rules& rules, Aim camera) {
    std::map<ItemId, int> counts;
    for (const Stack& stack : party.pack) {
        counts[stack.type] += stack.count;
    }
    return object_of({{"position", party.body.position},
                      {"yaw", camera.yaw},
                      {"pitch", camera.pitch},
                      {"grounded", party.body.grounded},
                      {"members", list_of(party.members, member_state)},
                      {"pack", counts},
                      {"items", party.pack},
                      {"gold", count_of(party.pack, rules.gold)},
                      {"food", count_of(party.pack, rules.food)},
                      {"wipes", party.wipes},
                      {"remains", party.remains}});
}

Value monster_state(const Monster& monster) {
    return object_of(
        {{"id", monster.id.number},
         {"type", monster.type},
         {"position", monster.body.position},
         {"height", monster.body.height},
         {"hp", monster.actor.health},
         {"hunting", monster.hunting()},
         {"name", monster.name},
         {"mood", monster.mood},
         {"phase", monster.phase},
         {"winding_up", monster.wind_up ? std::optional{monster.wind_up->spell} : std::nullopt},
         {"rushing", monster.rush.has_value()},
         {"afflictions", afflictions_of(monster.actor)}});
}

Value turn_state(const Turn& turn) {
    return object_of({{"actor", turn.actor.text()}, {"ready_in", turn.ready_in.seconds()}});
}

Value floor_state(const World& world) {
    if (!world.on_the_floor()) {
        return {};
    }
    const Sounding& sounding = world.floor->sounding;
    return object_of(
        {{"descent", sounding.descent}, {"seed", sounding.seed}, {"depth", sounding.depth}});
}

} // namespace

Value state_of(MainLoop& loop) {
    const Reported screen{"screen", loop.screen()};
    const Reported device{"device", loop.hints().device == Device::Pad ? "pad" : "keyboard"};
    if (loop.editing()) {
        Value state = object_of({screen, device});
        state["editor"] = loop.editor().state();
        return state;
    }
    if (loop.host().game() == nullptr) {
        return object_of({screen, device});
    }
    const Game& game = *loop.host().game();
    const World& world = game.world;
    const Content& content = loop.host().content();
    return object_of({screen,
                      device,
                      {"mode", game.turn_based() ? "turn-based" : "real-time"},
                      {"level", world.level},
                      {"floor", floor_state(world)},
                      {"play_ticks", world.now},
                      {"play_seconds", GameClock::play_seconds(world)},
                      {"rate", loop.stopped() ? 0.0 : game.clock.rate().factor()},
                      {"hash", hash(world)},
                      {"date", date_of(world.now)},
                      {"resting", world.party.camp.has_value()},
                      {"hourglass", game.hourglass.charges},
                      {"coming", list_of(foretold(world, content), coming_state)},
                      {"acting", game.acting().value_or(-1)},
                      {"shots", static_cast<int>(world.here().shots.size())},
                      {"order", list_of(order(world, content), turn_state)},
                      {"party", party_state(world.party, content.rules, game.choices.aim)},
                      {"monsters", list_of(world.here().monsters, monster_state)},
                      {"servants", list_of(world.here().servants, monster_state)},
                      {"outcome", names_of(world.outcome)[static_cast<std::size_t>(world.outcome)]},
                      {"difficulty", world.difficulty},
                      {"lore", world.lore},
                      {"flags", world.flags},
                      {"quests", world.quests},
                      {"patient", game.patient(content).value_or(-1)},
                      {"caster", game.caster().value_or(-1)},
                      {"spell", game.spell()},
                      {"pointer", loop.captures_pointer() ? "captured" : "free"}});
}

} // namespace blobber::script
