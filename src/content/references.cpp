#include "content/references.h"

#include "base/text.h"
#include "content/places.h"

#include <fmt/core.h>

namespace blobber {
namespace {

/// Each kind of asset, and how the name of its file (a sound's first take) ends.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> ASSET_ENDINGS{{
    {AmbienceId::KIND, ".ogg"},
    {IconId::KIND, ".png"},
    {ModelId::KIND, ".glb"},
    {MusicId::KIND, ".ogg"},
    {PortraitId::KIND, ".png"},
    {SoundId::KIND, "-1.ogg"},
    {TextureId::KIND, ".png"},
}};

/// `known` is sorted.
void check_among(std::span<const Reference> references, std::string_view kind,
                 const std::vector<std::string_view>& known, Faults& faults) {
    for (const Reference& reference : references) {
        if (reference.kind == kind && !std::ranges::binary_search(known, reference.id)) {
            faults.push_back({reference.file, reference.position,
                              fmt::format("there is no \"{}\" among the {}{}", reference.id, kind,
                                          suggestion(reference.id, known))});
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
    std::vector<std::string> ids;
    for (const auto& [id, definition] : table) {
        std::ranges::move(parts_of(id, definition), std::back_inserter(ids));
    }
    std::ranges::sort(ids);
    check_among(references, kind, {ids.begin(), ids.end()}, faults);
}

template <class Part>
std::vector<std::string> part_ids(const std::string& owner, const std::vector<Part>& parts) {
    std::vector<std::string> ids;
    std::ranges::transform(parts, std::back_inserter(ids),
                           [&](const Part& part) { return part_id(owner, part.id); });
    return ids;
}

} // namespace

std::string_view asset_ending(std::string_view kind) {
    const auto* found =
        std::ranges::find(ASSET_ENDINGS, kind, [](auto& each) { return each.first; });
    return found != ASSET_ENDINGS.end() ? found->second : "";
}

std::vector<std::string> asset_ids(const Assets& assets, std::string_view ending) {
    std::vector<std::string> ids;
    for (const std::filesystem::path& folder : assets.folders()) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
             entry.increment(error)) {
            if (const std::string name = entry->path().filename().string();
                name.ends_with(ending)) {
                ids.push_back(name.substr(0, name.size() - ending.size()));
            }
        }
    }
    std::ranges::sort(ids);
    return ids;
}

void check_content_references(std::span<const Reference> references, const Content& content,
                              Faults& faults) {
    for_each_table(content,
                   [&]<class Key, class Definition>(const std::map<Key, Definition>& table) {
                       std::vector<std::string_view> known;
                       known.reserve(table.size());
                       for (const auto& entry : table) {
                           known.push_back(entry.first.text);
                       }
                       check_among(references, Key::KIND, known, faults);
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
    std::vector<std::string_view> known;
    known.reserve(level.fixtures.size());
    for (const auto& entry : level.fixtures) {
        known.push_back(entry.first);
    }
    check_among(references, FixtureId::KIND, known, faults);
    std::vector<std::string_view> groups;
    for (const auto& [name, monster] : level.monsters) {
        if (!monster.group.empty()) {
            groups.push_back(monster.group);
        }
    }
    std::ranges::sort(groups);
    check_among(references, GroupId::KIND, groups, faults);
}

void check_asset_references(std::span<const Reference> references, const Assets& assets,
                            Faults& faults) {
    for (const auto& [kind, ending] : ASSET_ENDINGS) {
        const Assets of_kind = assets.under(kind);
        for (const Reference& reference : references) {
            if (reference.kind != kind) {
                continue;
            }
            const std::string name = reference.id + std::string{ending};
            if (std::error_code error;
                !std::filesystem::is_regular_file(of_kind.file(name), error)) {
                const std::vector<std::string> ids = asset_ids(of_kind, ending);
                const std::vector<std::string_view> known(ids.begin(), ids.end());
                faults.push_back({reference.file, reference.position,
                                  fmt::format("the file assets/{}/{} is missing{}", kind, name,
                                              suggestion(reference.id, known))});
            }
        }
    }
}

} // namespace blobber
