#include "save/replay/lines.h"

#include "base/digest.h"
#include "base/field_hasher.h"
#include "base/json.h"
#include "save/replay/command_fields.h"

#include <fmt/core.h>

#include <charconv>

namespace blobber::replay {
namespace {

/// Takes a space and a number from the front of `text`.
bool take_number(std::string_view& text, int& number, int limit) {
    if (!text.starts_with(' ')) {
        return false;
    }
    const auto [stop, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
    return error == std::errc{} && number >= -limit && number <= limit;
}

Result<Change> parse_steer(std::string_view text) {
    command::Steer steer;
    int run = 0;
    if (!take_number(text, steer.yaw, WHOLE_TURN) || !take_number(text, steer.pitch, STRAIGHT_UP) ||
        !take_number(text, steer.stride.forward, FULL_STRIDE) ||
        !take_number(text, steer.stride.right, FULL_STRIDE) || !take_number(text, run, 1) ||
        !text.empty()) {
        return failure("expected yaw, pitch, forward, right and run, each a whole number in range");
    }
    steer.stride.run = run != 0;
    return Command{steer};
}

Result<Change> parse_command(std::string_view text, const Content& content) {
    const auto document = parse_json(text, {});
    if (!document) {
        return failure(document.error().cause);
    }
    return read_command(*document, content);
}

} // namespace

Provenance Provenance::of(const Content& content, std::string build) {
    FieldHasher hasher;
    hasher.add(content.rules);
    for_each_table(content, [&](const auto& table) { hasher.add(table); });
    Provenance provenance{std::move(build), hasher.hash()};
    for (const ModSource& mod : content.mods) {
        provenance.mods.push_back(mod.id);
    }
    return provenance;
}

void describe(Fields& fields, Provenance& provenance) {
    fields.required("build", provenance.build, "The program's version, and a digest of it.");
    fields.required("content", provenance.content, "A digest of every definition.");
    fields.required("mods", provenance.mods, "In the order in which they were laid.");
}

// To change what goes in is to change the format: FIRST_LINE must then count up.
std::string pulse(const World& world) {
    std::string bytes;
    const auto take = [&](const auto&... numbers) {
        (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    };
    const Party& party = world.party;
    take(world.now, world.last_id, world.dice.weapons, world.dice.afflictions, world.dice.minds);
    take(party.body.position, party.aim, party.stride.forward, party.stride.right,
         party.stride.run);
    for (const Member& member : party.members) {
        take(member.actor.health, member.actor.recovery.debt, member.mana);
    }
    for (const Monster& monster : world.here().monsters) {
        take(monster.actor.health, monster.actor.recovery.debt, monster.body.position,
             monster.mood);
    }
    for (const Shot& shot : world.here().shots) {
        take(shot.position);
    }
    return fmt::format("{:04x}", static_cast<std::uint16_t>(digest(bytes)));
}

std::string step_text(const Change& change) {
    const auto* command = std::get_if<Command>(&change);
    if (command == nullptr) {
        return std::string{std::holds_alternative<change::Tick>(change) ? word::TICK
                                                                        : word::FLUSH_TICK};
    }
    // A hand on the mouse steers before every tick, so this one Command has a short form.
    if (const auto* steer = std::get_if<command::Steer>(command)) {
        const auto& [yaw, pitch, stride] = *steer;
        const auto& [forward, right, run] = stride;
        return fmt::format("{} {} {} {} {} {:d}", word::STEER, yaw, pitch, forward, right, run);
    }
    return fmt::format("{} {}", word::COMMAND, to_json(write_command(*command)));
}

Result<Change> parse_step(std::string_view text, const Content& content) {
    if (text == word::TICK) {
        return change::Tick{};
    }
    if (text == word::FLUSH_TICK) {
        return change::FlushTick{};
    }
    const std::string_view first = text.substr(0, text.find(' '));
    text.remove_prefix(first.size());
    if (first == word::STEER) {
        return parse_steer(text);
    }
    return first == word::COMMAND ? parse_command(text, content) : failure("it is no step");
}

std::string name_of(const Change& change) {
    if (const auto* command = std::get_if<Command>(&change)) {
        return fmt::format("the command \"{}\"", kind_of(*command));
    }
    return std::holds_alternative<change::Tick>(change) ? "a tick" : "a flush tick";
}

} // namespace blobber::replay
