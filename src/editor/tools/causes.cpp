#include "editor/tools/causes.h"

#include "content/story.h"

#include <algorithm>

namespace blobber::editor {
namespace {

constexpr std::size_t MOST_CAUSES = 3;

/// `id` is the topic's or the place's.
bool brings_about(const Value& condition, const std::string& id, const Value& thing) {
    const std::string& kind = text_at(condition, "kind");
    const auto has_effect = [&](std::string_view effect, std::string_view key) {
        const auto does = [&](const Value& each) {
            return text_at(each, "kind") == effect && text_at(each, key) == text_at(condition, key);
        };
        return std::ranges::any_of(items_of(member(thing, "effects")), does) ||
               std::ranges::any_of(items_of(member(thing, "on_death")), does);
    };
    return (kind == "said" && thing.find("ask") && id == text_at(condition, "topic")) ||
           (kind == "open" && id == text_at(condition, "fixture")) ||
           (kind == "slain" && thing.find("type") &&
            text_at(thing, "type") == text_at(condition, "monster")) ||
           (kind == "flag" && has_effect("set-flag", "flag")) ||
           (kind == "carrying" && (has_effect("give", "item") ||
                                   member(thing, "holds").find(text_at(condition, "item"))));
}

} // namespace

std::vector<Cause> causes_of(const Catalogue& catalogue, const Value& condition) {
    std::vector<Cause> own_causes;
    std::vector<Cause> others;
    catalogue.for_each("people", [&](const std::string& id, const Value& person, bool own) {
        for (const Value& topic : items_of(member(person, "topics"))) {
            if (brings_about(condition, part_id(id, text_at(topic, "id")), topic)) {
                const Option who = catalogue.option("people", id);
                (own ? own_causes : others)
                    .push_back({{"people", id, {text_at(topic, "id")}},
                                who.name,
                                "“" + text_at(topic, "ask") + "”",
                                who.picture});
            }
        }
    });
    catalogue.for_each("levels", [&](const std::string& id, const Value& level, bool own) {
        for (const std::string section : {"fixtures", "monsters", "triggers"}) {
            for (const auto& [name, thing, unused] : entries_of(member(level, section))) {
                if (brings_about(condition, part_id(id, name), thing)) {
                    (own ? own_causes : others)
                        .push_back({{"levels", id, {section, name}},
                                    in_words(name),
                                    "In " + text_at(level, "name"),
                                    catalogue.option(section, text_at(thing, "type")).picture});
                }
            }
        }
    });
    std::vector<Cause> causes = own_causes.empty() ? std::move(others) : std::move(own_causes);
    causes.resize(same(member(condition, "is"), {false}) ? 0
                                                         : std::min(causes.size(), MOST_CAUSES));
    return causes;
}

} // namespace blobber::editor
