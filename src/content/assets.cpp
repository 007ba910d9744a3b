#include "content/assets.h"

#include "content/content.h"

namespace blobber {

namespace fs = std::filesystem;

Assets::Assets(fs::path game, const Content& content) : Assets{std::move(game)} {
    for (const ModSource& mod : content.mods) {
        const fs::path folder = fs::path{mod.folder} / MOD_ASSETS;
        if (std::error_code ignored; fs::is_directory(folder, ignored)) {
            folders_.push_back(folder);
        }
    }
}

fs::path Assets::file(const fs::path& name) const {
    for (std::size_t index = folders_.size() - 1; index > 0; --index) {
        if (std::error_code ignored; fs::is_regular_file(folders_[index] / name, ignored)) {
            return folders_[index] / name;
        }
    }
    return folders_.front() / name;
}

Assets Assets::under(std::string_view subfolder) const {
    Assets deeper = *this;
    for (fs::path& folder : deeper.folders_) {
        folder /= subfolder;
    }
    return deeper;
}

} // namespace blobber
