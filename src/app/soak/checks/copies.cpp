#include "app/soak/checks/copies.h"

#include "base/json.h"
#include "save/format.h"

#include <fmt/core.h>

namespace blobber::soak {
namespace {

/// The path to the first place in which two unequal documents differ, and what each has there.
std::string first_difference(const Value& one, const Value& other) {
    if (const auto* members = one.as<Value::Object>()) {
        for (const Entry& member : *members) {
            const Value* match = other.find(member.key);
            if (match == nullptr || to_json(member.value) != to_json(*match)) {
                return "/" + member.key +
                       first_difference(member.value, match != nullptr ? *match : Value{});
            }
        }
    }
    return fmt::format(" is {:.200}, not {:.200}", to_json(other), to_json(one));
}

std::string difference(const Game& game, const Game& copy, const Content& content) {
    const Value one = to_save(game, content);
    const Value other = to_save(copy, content);
    return to_json(one) == to_json(other) ? "something that is not saved differs"
                                          : first_difference(one, other);
}

} // namespace

Result<> check_round_trip(const Game& game, const Content& content) {
    auto document = parse_json(to_json(to_save(game, content)), "the save");
    if (!document) {
        return failure(document.error().text());
    }
    const auto loaded = from_save(std::move(*document), "the save", content);
    if (!loaded) {
        return failure("a save does not load: " + loaded.error().front().cause);
    }
    return *loaded == game ? Result<>{}
                           : failure("saved and loaded, " + difference(game, *loaded, content));
}

void Twin::follow(const Change& change) {
    Events unheard;
    make_change(world_, content_, caches_, change, unheard);
}

Result<> Twin::check_against(const World& world) const {
    return world == world_
               ? Result<>{}
               : failure("with fresh caches, " + difference({world}, {world_}, content_));
}

} // namespace blobber::soak
