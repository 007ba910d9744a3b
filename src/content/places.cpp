#include "content/places.h"

namespace blobber {
namespace {

/// From a fixture's face to the middle of a party that stands before it.
constexpr float BEFORE_A_FIXTURE = 1.2F;

} // namespace

Place split(const Content& content, const PlaceId& id) {
    std::size_t slash = id.text.find('/');
    while (slash != std::string::npos && !content.levels.contains({id.text.substr(0, slash)})) {
        slash = id.text.find('/', slash + 1);
    }
    if (slash == std::string::npos && !content.levels.contains({id.text})) {
        slash = id.text.rfind('/');
    }
    return {{id.text.substr(0, slash)},
            slash != std::string::npos ? id.text.substr(slash + 1) : ""};
}

Viewpoint viewpoint_of(const Content& content, const Place& place) {
    return viewpoint_of(content, content.levels.at(place.level), place.name);
}

Viewpoint viewpoint_of(const Content& content, const Level& level, const std::string& name) {
    if (const auto found = level.places.find(name); found != level.places.end()) {
        return found->second;
    }
    if (const auto found = level.fixtures.find(name); found != level.fixtures.end()) {
        const Fixture& fixture = found->second;
        const float ahead = content.props.at(fixture.type).size.z / 2 + BEFORE_A_FIXTURE;
        return {fixture.at + at_height(heading(fixture.yaw) * ahead, 0), fixture.yaw};
    }
    if (const auto found = level.monsters.find(name); found != level.monsters.end()) {
        return {found->second.at, found->second.yaw};
    }
    if (const auto found = level.triggers.find(name);
        found != level.triggers.end() && found->second.zone) {
        return {(found->second.zone->from + found->second.zone->to) / 2.0F};
    }
    return level.start;
}

std::vector<std::string> places_in(const LevelId& id, const Level& level) {
    std::vector<std::string> places{id.text};
    const auto add = [&](const auto& table) {
        for (const auto& entry : table) {
            places.push_back(part_id(id.text, entry.first));
        }
    };
    add(level.places);
    add(level.fixtures);
    add(level.monsters);
    for (const auto& [name, trigger] : level.triggers) {
        if (trigger.zone) {
            places.push_back(part_id(id.text, name));
        }
    }
    return places;
}

} // namespace blobber
