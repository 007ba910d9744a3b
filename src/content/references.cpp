#include "content/references.h"

#include "base/text.h"

#include <fmt/core.h>

namespace blobber {
namespace {

/// Each kind of asset, and how the name of its file (a sound's first take) ends.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> ASSET_ENDINGS{{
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

} // namespace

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
}

void check_fixture_references(std::span<const Reference> references, const Level& level,
                              Faults& faults) {
    std::vector<std::string_view> known;
    known.reserve(level.fixtures.size());
    for (const auto& entry : level.fixtures) {
        known.push_back(entry.first);
    }
    check_among(references, FixtureId::KIND, known, faults);
}

void check_asset_references(std::span<const Reference> references,
                            const std::filesystem::path& assets, Faults& faults) {
    for (const Reference& reference : references) {
        for (const auto& [kind, ending] : ASSET_ENDINGS) {
            if (reference.kind != kind) {
                continue;
            }
            const std::filesystem::path file = assets / kind / (reference.id + std::string{ending});
            if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
                faults.push_back({reference.file, reference.position,
                                  fmt::format("the asset {} is missing", file.string())});
            }
        }
    }
}

} // namespace blobber
