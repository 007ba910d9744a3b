#include "content/references.h"

#include "base/text.h"
#include "content/keys.h"
#include "content/places.h"

#include <fmt/core.h>

#include <set>

namespace blobber {
namespace {

template <class Table>
void check_among(std::span<const Reference> references, std::string_view kind, const Table& table,
                 Faults& faults) {
    for (const Reference& reference : references) {
        if (reference.kind == kind && !table.contains(typename Table::key_type{reference.id})) {
            const std::string advice =
                faults.size() < MOST_SUGGESTIONS ? suggestion(reference.id, keys_in(table)) : "";
            faults.push_back(
                {reference.file, reference.position,
                 fmt::format("there is no \"{}\" among the {}{}", reference.id, kind, advice)});
        }
    }
}

/// `parts_of(id, definition)` lists the ids of one definition's parts.
template <class Table, class PartsOf>
void check_parts(std::span<const Reference> references, std::string_view kind, const Table& table,
                 PartsOf parts_of, Faults& faults) {
    if (std::ranges::count(references, kind, &Reference::kind) == 0) {
        return;
    }
    std::set<std::string> ids;
    for (const auto& [id, definition] : table) {
        std::ranges::move(parts_of(id, definition), std::inserter(ids, ids.end()));
    }
    check_among(references, kind, ids, faults);
}

template <class Part>
std::vector<std::string> part_ids(const std::string& owner, const std::vector<Part>& parts) {
    std::vector<std::string> ids;
    std::ranges::transform(parts, std::back_inserter(ids),
                           [&](const Part& part) { return part_id(owner, part.id); });
    return ids;
}

} // namespace

void check_content_references(std::span<const Reference> references, const Content& content,
                              Faults& faults) {
    for_each_table(content, [&]<class Table>(const Table& table) {
        check_among(references, Table::key_type::KIND, table, faults);
    });
    check_parts(references, PlaceId::KIND, content.levels, places_in, faults);
    check_parts(
        references, TopicId::KIND, content.people,
        [](const PersonId& id, const Person& person) { return part_ids(id.text, person.topics); },
        faults);
    check_parts(
        references, StageId::KIND, content.quests,
        [](const QuestId& id, const Quest& quest) { return part_ids(id.text, quest.stages); },
        faults);
}

void check_fixture_references(std::span<const Reference> references, const Level& level,
                              Faults& faults) {
    check_among(references, FixtureId::KIND, level.fixtures, faults);
    std::set<std::string> groups;
    for (const auto& [name, monster] : level.monsters) {
        if (!monster.group.empty()) {
            groups.insert(monster.group);
        }
    }
    check_among(references, GroupId::KIND, groups, faults);
}

} // namespace blobber
