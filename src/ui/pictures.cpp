// Lists the interface's pictures and looks for their files.
#include "ui/pictures.h"

#include "ui/kit/mark.h"

#include <fmt/format.h>

namespace blobber::ui {

Result<> check_pictures(const Content& content, const std::filesystem::path& assets) {
    std::vector<std::string> pictures(OWN_PICTURES.begin(), OWN_PICTURES.end());
    const auto add = [&pictures](const auto& table, auto field) {
        for (const auto& [id, entry] : table) {
            pictures.push_back(picture_of(entry.*field));
        }
    };
    add(content.heroes, &Hero::portrait);
    add(content.monsters, &MonsterType::portrait);
    add(content.items, &Item::icon);
    add(content.spells, &Spell::icon);
    for (const std::string& picture : pictures) {
        const std::filesystem::path file = picture_file(assets, picture);
        std::error_code error;
        if (!picture.empty() && !std::filesystem::is_regular_file(file, error)) {
            return failure(fmt::format("The picture {} is missing.", file.string()));
        }
    }
    return {};
}

} // namespace blobber::ui
