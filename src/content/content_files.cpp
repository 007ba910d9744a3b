#include "content/content_files.h"

#include "base/text.h"
#include "content/assets.h"
#include "content/clocks/declaration.h"

#include <algorithm>

namespace blobber {
namespace {

namespace fs = std::filesystem;

/// What editors make of a name that was meant to end in `.json`.
bool is_misnamed(std::string_view name) {
    return name.ends_with(".json.txt") || name.ends_with(".jsonc") || name.ends_with(".json5");
}

} // namespace

std::string kind_of_file(const fs::path& name) {
    return name.empty() ? "" : lower_case(name.begin()->stem().string());
}

std::vector<ContentFile> content_files(const fs::path& folder, Faults& faults) {
    std::vector<ContentFile> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string name = lower_case(path.filename().string());
        const bool is_apart = name == MOD_ASSETS || name == clocks::FILE_NAME;
        if (name.starts_with('.') || (entry.depth() == 0 && is_apart)) {
            entry.disable_recursion_pending();
        } else if (name.ends_with(".json")) {
            files.push_back({path, kind_of_file(path.lexically_relative(folder))});
        } else if (is_misnamed(name)) {
            faults.push_back({path.string(), {}, "is not read; end its name with \".json\""});
        }
    }
    if (error == std::errc::not_a_directory) {
        faults.push_back({folder.string(), {}, "is not a folder; if it is an archive, unpack it"});
    } else if (error) {
        faults.push_back({folder.string(), {}, "cannot be read: " + error.message()});
    }
    std::ranges::sort(files, {}, &ContentFile::path);
    return files;
}

} // namespace blobber
