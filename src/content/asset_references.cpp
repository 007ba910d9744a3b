// The checks of the models, pictures and sounds that content names, and of those that mods bring.
#include "base/files.h"
#include "base/text.h"
#include "content/references.h"

#include <fmt/core.h>

#include <set>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t LARGEST_ASSET = std::uintmax_t{64} << 20U;
/// An effect is decoded whole, where music is played from its file.
constexpr std::uintmax_t LARGEST_EFFECT = std::uintmax_t{4} << 20U;

struct AssetKind {
    std::string_view name;
    /// Of the name of its file, or of a sound's first take.
    std::string_view ending;
    std::uintmax_t most_bytes = LARGEST_ASSET;
};

constexpr std::array<AssetKind, 7> ASSET_KINDS{{
    {AmbienceId::KIND, ".ogg"},
    {IconId::KIND, ".png"},
    {ModelId::KIND, ".glb"},
    {MusicId::KIND, ".ogg"},
    {PortraitId::KIND, ".png"},
    {SoundId::KIND, "-1.ogg", LARGEST_EFFECT},
    {TextureId::KIND, ".png"},
}};

/// Without that ending.
std::vector<std::string> names_ending(const fs::path& folder, std::string_view ending) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (const std::string name = entry->path().filename().string(); name.ends_with(ending)) {
            names.push_back(name.substr(0, name.size() - ending.size()));
        }
    }
    return names;
}

void check_files_exist(std::span<const Reference> references, const AssetKind& kind,
                       const Assets& assets, Faults& faults) {
    std::set<std::string_view> found;
    for (const Reference& reference : references) {
        if (reference.kind != kind.name || found.contains(reference.id)) {
            continue;
        }
        const std::string name = reference.id + std::string{kind.ending};
        if (std::error_code error; fs::is_regular_file(assets.file(name), error)) {
            found.insert(reference.id);
            continue;
        }
        const std::vector<std::string> ids = faults.size() < MOST_SUGGESTIONS
                                                 ? asset_ids(assets, kind.ending)
                                                 : std::vector<std::string>{};
        const std::vector<std::string_view> known(ids.begin(), ids.end());
        faults.push_back({reference.file, reference.position,
                          fmt::format("the file assets/{}/{} is missing{}", kind.name, name,
                                      suggestion(reference.id, known))});
    }
}

void check_file_sizes(const fs::path& folder, const AssetKind& kind, Faults& faults) {
    const std::string extension{kind.ending.substr(kind.ending.find('.'))};
    for (const std::string& name : names_ending(folder, extension)) {
        const fs::path file = folder / (name + extension);
        std::error_code error;
        if (const std::uintmax_t size = fs::file_size(file, error);
            !error && size > kind.most_bytes) {
            faults.push_back({file.string(), {}, too_large(size, kind.most_bytes)});
        }
    }
}

} // namespace

std::string_view asset_ending(std::string_view kind) {
    const auto* found = std::ranges::find(ASSET_KINDS, kind, &AssetKind::name);
    return found != ASSET_KINDS.end() ? found->ending : "";
}

std::vector<std::string> asset_ids(const Assets& assets, std::string_view ending) {
    std::vector<std::string> ids;
    for (const fs::path& folder : assets.folders()) {
        std::ranges::move(names_ending(folder, ending), std::back_inserter(ids));
    }
    std::ranges::sort(ids);
    return ids;
}

void check_asset_references(std::span<const Reference> references, const Assets& assets,
                            Faults& faults) {
    for (const AssetKind& kind : ASSET_KINDS) {
        const Assets of_kind = assets.under(kind.name);
        check_files_exist(references, kind, of_kind, faults);
        for (const fs::path& of_a_mod : std::span{of_kind.folders()}.subspan(1)) {
            check_file_sizes(of_a_mod, kind, faults);
        }
    }
}

} // namespace blobber
