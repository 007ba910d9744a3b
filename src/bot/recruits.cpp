#include "bot/recruits.h"

#include "base/text.h"
#include "sim/party/creation.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

void spend_points(const Content& content, Hero& hero) {
    const auto& aptitudes = content.classes.at(hero.calling).attributes;
    const auto room = [&](const auto& entry) {
        return entry.second.most - entry.second.start - hero.attributes[entry.first];
    };
    while (points_left(content, hero) > 0) {
        const auto widest = std::ranges::max_element(aptitudes, {}, room);
        if (widest == aptitudes.end() || room(*widest) <= 0) {
            return;
        }
        ++hero.attributes[widest->first];
    }
}

} // namespace

Result<std::vector<Hero>> recruit(const Content& content, std::span<const std::string> classes) {
    std::vector<Hero> heroes = ready_made_party(content);
    if (!classes.empty() && classes.size() != heroes.size()) {
        return tl::unexpected{
            fmt::format("expected {} classes, not {}", heroes.size(), classes.size())};
    }
    std::vector<std::string_view> known;
    for (const auto& [id, calling] : content.classes) {
        known.push_back(id.text);
    }
    for (std::size_t slot = 0; slot < classes.size(); ++slot) {
        if (!content.classes.contains({classes[slot]})) {
            return tl::unexpected{fmt::format("there is no class called \"{}\"{}", classes[slot],
                                              suggestion(classes[slot], known))};
        }
        Hero& hero = heroes[slot];
        hero = {.name = hero.name, .portrait = hero.portrait, .calling = {classes[slot]}};
        spend_points(content, hero);
    }
    return heroes;
}

} // namespace blobber
