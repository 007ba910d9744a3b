// Finds mods in the user folder, and finds out which of them is to blame for a fault.
#include "app/mods.h"

#include "base/field_reader.h"
#include "base/json.h"
#include "content/assets.h"
#include "content/content_files.h"
#include "content/loading.h"
#include "render/art/art.h"

#include <fmt/format.h>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t FAULTS_TOLD = 3;
/// Without its `.png`, as a Sprite names it.
constexpr std::string_view COVER = "mod";

fs::path mods_folder(const Launch& launch) {
    std::error_code ignored;
    return fs::absolute(launch.user_folder / "mods", ignored).lexically_normal();
}

/// Drawing cannot go on past a picture or model that it cannot read, so a mod's are tried first.
Faults art_faults(const Content& content) {
    const Assets assets{assets_folder(), content};
    Faults faults = render::model_faults(content, assets_folder());
    bool changes_the_scene = false;
    for (const fs::path& folder : std::span{assets.folders()}.subspan(1)) {
        std::error_code error;
        for (fs::recursive_directory_iterator entry{folder, error}, end; !error && entry != end;
             entry.increment(error)) {
            const fs::path& file = entry->path();
            const bool hidden = file.filename().string().starts_with('.');
            if (!hidden && file.extension() == ".png" && !render::read_png(file)) {
                faults.push_back({file.string(), {}, "is damaged, or not a PNG picture"});
            }
        }
        changes_the_scene = changes_the_scene || fs::exists(folder / ModelId::KIND, error) ||
                            fs::exists(folder / TextureId::KIND, error);
    }
    if (faults.empty() && changes_the_scene) {
        if (const Result<render::Art> art = render::load_art(content, assets_folder()); !art) {
            faults.push_back({std::string{MOD_ASSETS}, {}, art.error()});
        }
    }
    std::ranges::stable_sort(faults, {}, &Fault::file);
    return faults;
}

bool lies_in(const Fault& fault, const fs::path& folder) {
    return (fault.file + '/').starts_with((folder / "").string());
}

/// The folder inside `folder` that is the real mod, if it was unpacked one too deep.
std::optional<fs::path> nested_mod(const fs::path& folder) {
    const auto is_kind = [](std::string_view name) {
        return name == MANIFEST_KIND || std::ranges::count(content_kinds(), name) > 0;
    };
    Faults ignored;
    for (const ContentFile& file : content_files(folder, ignored)) {
        const fs::path inner = file.path.parent_path();
        if (!is_kind(file.kind) && is_kind(file.path.stem().string()) &&
            file.path.lexically_relative(folder).parent_path() == inner.filename()) {
            return inner;
        }
    }
    return std::nullopt;
}

/// Each file of a nested mod is a fault, and all have the one cause.
void fold_nested(Faults& faults, const fs::path& folder) {
    const std::optional<fs::path> inner = nested_mod(folder);
    if (inner &&
        std::erase_if(faults, [&](const Fault& fault) { return lies_in(fault, *inner); }) > 0) {
        faults.insert(faults.begin(),
                      {inner->string(),
                       {},
                       fmt::format("is one folder too deep; move what it holds up into \"{}\"",
                                   mod_id(folder))});
    }
}

/// Takes one mod out of a list that does not load, and answers its faults.
LeftOut::value_type take_culprit(const Launch& launch, ModIds& enabled, Faults faults) {
    auto culprit = std::ranges::find_if(enabled, [&](const std::string& id) {
        return std::ranges::any_of(
            faults, [&](const Fault& fault) { return lies_in(fault, mods_folder(launch) / id); });
    });
    if (culprit != enabled.end()) {
        std::erase_if(faults, [&](const Fault& fault) {
            return !lies_in(fault, mods_folder(launch) / *culprit);
        });
    } else { // One has broken something of the game's, so they are tried one more at a time.
        culprit = enabled.begin();
        while (culprit + 1 != enabled.end() &&
               load_with_mods(launch, {enabled.begin(), culprit + 1})) {
            ++culprit;
        }
    }
    std::string id = std::move(*culprit);
    enabled.erase(culprit);
    return {std::move(id), std::move(faults)};
}

/// With each file named from `folder` down.
std::string first_faults(Faults faults, const fs::path& folder) {
    const std::size_t more = faults.size() - std::min(faults.size(), FAULTS_TOLD);
    faults.resize(faults.size() - more);
    for (Fault& fault : faults) {
        if (lies_in(fault, folder)) {
            fault.file = fs::path{fault.file}.lexically_relative(folder).string();
        }
    }
    return lines_of(faults) + (more > 0 ? fmt::format("\nand {} more", more) : "");
}

/// Whatever can be read of the mod. Its faults are for loading to find.
ui::ModCard card_of(const fs::path& folder, const std::string& id) {
    ui::ModCard card{.id = id};
    Findings ignored;
    for (const ContentFile& file : content_files(folder, ignored.faults)) {
        const Value document = read_json(file.path).value_or(Value{});
        if (file.kind == MANIFEST_KIND) {
            read_fields(document, {}, card.manifest, ignored);
        } else if (const auto* entries = document.as<Value::Object>()) {
            card.entries[file.kind] += static_cast<int>(entries->size());
        }
    }
    if (card.manifest.name.empty()) {
        card.manifest.name = id;
    }
    if (const std::string cover = (folder / COVER).string(); render::read_png(cover + ".png")) {
        card.picture = cover;
    }
    return card;
}

} // namespace

ModIds enabled_mods(const Launch& launch) {
    ModIds ids;
    if (!launch.user_folder.empty()) {
        const Value settings = read_json(launch.user_folder / "settings.json").value_or(Value{});
        if (const Value* mods = settings.find("mods")) {
            Findings ignored;
            read_fields(*mods, {}, ids, ignored);
        }
    }
    return ids;
}

tl::expected<Folders, Faults> mod_folders(const Launch& launch, const ModIds& enabled) {
    Folders folders;
    std::vector<std::string> taken;
    std::ranges::transform(launch.mods, std::back_inserter(taken), mod_id);
    for (const std::string& id : enabled) {
        const fs::path folder = mods_folder(launch) / id;
        if (mod_id(folder) != id) {
            return tl::unexpected{
                Faults{{folder.string(), {}, fmt::format("\"{}\" is no folder's name", id)}}};
        }
        // A `--mod` stands in for the enabled mod of its name.
        if (std::ranges::count(taken, id) == 0) {
            folders.push_back(folder);
            taken.push_back(id);
        }
    }
    folders.insert(folders.end(), launch.mods.begin(), launch.mods.end());
    return folders;
}

tl::expected<Content, Faults> load_with_mods(const Launch& launch, const ModIds& enabled) {
    const auto mods = mod_folders(launch, enabled);
    if (!mods) {
        return tl::unexpected{mods.error()};
    }
    ContentSources sources{{content_folder()}, assets_folder()};
    sources.folders.insert(sources.folders.end(), mods->begin(), mods->end());
    auto content = load_content(sources);
    for (std::size_t mod = 1; !content && mod < sources.folders.size(); ++mod) {
        fold_nested(content.error(), sources.folders[mod]);
    }
    if (Faults faults = content ? art_faults(*content) : Faults{}; !faults.empty()) {
        return tl::unexpected{std::move(faults)};
    }
    return content;
}

Result<Laid> lay_mods(const Launch& launch, ModIds enabled) {
    LeftOut left_out;
    for (auto content = load_with_mods(launch, enabled);;
         content = load_with_mods(launch, enabled)) {
        if (content) {
            return Laid{std::move(*content), std::move(left_out)};
        }
        if (enabled.empty()) {
            return failure(lines_of(content.error()));
        }
        left_out.insert(take_culprit(launch, enabled, std::move(content.error())));
    }
}

std::string account_of(const LeftOut& left_out, const Launch& launch) {
    std::string account;
    for (const auto& [id, faults] : left_out) {
        account += fmt::format("{}The game goes on without the mod \"{}\":\n{}",
                               account.empty() ? "" : "\n\n", id,
                               first_faults(faults, mods_folder(launch)));
    }
    return account;
}

ui::ModShelf survey_mods(const Launch& launch, const ModIds& enabled, const LeftOut& left_out) {
    const fs::path folder = mods_folder(launch);
    std::error_code error;
    fs::create_directories(folder, error);
    ModIds ids;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string id = entry->path().filename().string();
        // An archive is listed too, so that the player learns why it does nothing.
        if (std::error_code ignored;
            !id.starts_with('.') && (entry->is_directory(ignored) || id.ends_with(".zip"))) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids);
    ids.insert(ids.begin(), enabled.begin(), enabled.end());

    ui::ModShelf shelf{folder.string()};
    for (const std::string& id : ids) {
        if (std::ranges::count(shelf.mods, id, &ui::ModCard::id) > 0) {
            continue;
        }
        const bool named = mod_id(folder / id) == id;
        ui::ModCard card = named ? card_of(folder / id, id) : ui::ModCard{id, {id}};
        card.enabled = std::ranges::count(enabled, id) > 0;
        if (left_out.contains(id)) {
            card.trouble = first_faults(left_out.at(id), folder);
        }
        shelf.mods.push_back(std::move(card));
    }
    return shelf;
}

} // namespace blobber
