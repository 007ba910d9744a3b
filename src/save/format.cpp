#include "save/format.h"

#include "base/field_writer.h"
#include "content/references.h"
#include "save/sections.h"
#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"
#include "sim/level/travel.h"
#include "sim/space/free_floor.h"
#include "sim/space/movement.h"

#include <fmt/core.h>

#include <set>

namespace blobber {
namespace {

struct Document {
    int version = SAVE_VERSION;
    Sections sections;
};

void describe(Fields& fields, Document& document) {
    fields.required("version", document.version, "Of the format.", {1, SAVE_VERSION});
    fields.required("sections", document.sections, "The game.");
}

/// What the rules count on, and no one field can promise.
std::optional<std::string> broken_invariant(const World& world, const Content& content) {
    for (const Member& member : world.party.members) {
        for (const auto& held : {member.gear[GearPlace::MainHand], member.gear[GearPlace::Bow]}) {
            if (held && !content.items.at(held->type).strike) {
                return fmt::format("{} wields \"{}\", which is no weapon", member.name,
                                   held->type.text);
            }
        }
    }
    std::set<int> ids;
    for (const auto& [level, state] : world.levels) {
        for (const Monster& monster : state.monsters) {
            if (monster.id.number > world.last_id || !ids.insert(monster.id.number).second) {
                return fmt::format("the monster id {} is used twice, or is above \"last_id\"",
                                   monster.id.number);
            }
        }
    }
    return std::nullopt;
}

/// A level edited since the save may have rock where the party stood.
void free_the_party(World& world, const Content& content) {
    const Space space{world, content};
    Body& body = world.party.body;
    if (room_for(space, body).fits(body)) {
        return;
    }
    if (const std::optional<Body> freed = free_floor(space, body, world.here().monsters, nullptr)) {
        body = *freed;
    } else {
        travel(world, content, LevelId{world.level});
    }
}

} // namespace

Value to_save(const Game& game, const Content& content) {
    return write_fields(Document{.sections = cut_into_sections(game, content)});
}

tl::expected<Game, Faults> from_save(const Value& document, const std::string& file,
                                     const Content& content) {
    const Value* version = document.find("version");
    if (const auto* number = version != nullptr ? version->as<std::int64_t>() : nullptr;
        number != nullptr && *number > SAVE_VERSION) {
        return tl::unexpected{Faults{
            {file, version->position,
             fmt::format("it was saved by a newer Blobber (format {}; this one reads up to {})",
                         *number, SAVE_VERSION)}}};
    }
    Document read;
    Findings findings;
    read_fields(document, file, read, findings);
    check_content_references(findings.references, content, findings.faults);
    if (!findings.faults.empty()) {
        return tl::unexpected{std::move(findings.faults)};
    }
    Game game = join(std::move(read.sections));
    if (std::optional<std::string> cause = broken_invariant(game.world, content)) {
        return tl::unexpected{Faults{{file, {}, std::move(*cause)}}};
    }
    for (Member& member : game.world.party.members) {
        refresh(content, member);
    }
    for (auto& [level, state] : game.world.levels) {
        furnish(game.world, content, level);
        for (Monster& monster : state.monsters) {
            update_speed(content, monster.actor);
        }
        for (Servant& servant : state.servants) {
            update_speed(content, servant.actor);
        }
    }
    free_the_party(game.world, content);
    return game;
}

} // namespace blobber
