#include "ui/story/teachers.h"

#include <fmt/core.h>

namespace blobber::ui {
namespace {

bool grants(const Effect& given, const Conditions& needs) {
    const auto* set = std::get_if<effect::SetFlag>(&given);
    return set != nullptr && std::ranges::any_of(needs, [set](const Condition& need) {
               const auto* flag = std::get_if<condition::Flag>(&need);
               return flag != nullptr && flag->is && flag->flag == set->flag;
           });
}

/// Empty for someone who is placed nowhere.
std::string_view home_of(const Content& content, const PersonId& person) {
    for (const auto& [id, level] : content.levels) {
        for (const auto& [name, fixture] : level.fixtures) {
            if (fixture.person == person) {
                return level.name;
            }
        }
    }
    return {};
}

} // namespace

std::string whom_to_ask(const Content& content, const Conditions& needs, std::string otherwise) {
    const auto teaches = [&needs](const Topic& topic) {
        return std::ranges::any_of(topic.effects,
                                   [&needs](const Effect& each) { return grants(each, needs); });
    };
    for (const auto& [id, person] : content.people) {
        if (std::ranges::any_of(person.topics, teaches) && !home_of(content, id).empty()) {
            return fmt::format("Ask {}, in {}.", person.name, home_of(content, id));
        }
    }
    return otherwise;
}

} // namespace blobber::ui
