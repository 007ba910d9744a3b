#include "editor/documents/scratch.h"

#include "base/files.h"
#include "editor/documents/document.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace blobber::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view MARK = "owner";
/// Of a folder that is being made or removed.
constexpr std::string_view UNFINISHED = ".unfinished-";

/// Needs the turn in `root`, without which no folder is made.
std::vector<std::unique_ptr<Scratch>> sweep(const fs::path& root, const std::string& mod) {
    std::error_code error;
    const std::vector<fs::path> folders(fs::directory_iterator{root, error}, {});
    std::vector<std::unique_ptr<Scratch>> kept;
    for (const fs::path& folder : folders) {
        if (folder.filename().string().starts_with(UNFINISHED)) {
            fs::remove_all(folder, error);
        } else if (std::optional<FileLock> mark = FileLock::try_to_take(folder / MARK)) {
            auto orphan = std::make_unique<Scratch>(folder, std::move(*mark));
            if (fs::exists(orphan->unsaved_file(), error) && read_file(folder / MARK) == mod) {
                kept.push_back(std::move(orphan));
            }
        }
    }
    std::ranges::sort(kept, {}, [](const auto& each) { return stamp_of(each->unsaved_file()); });
    return kept;
}

} // namespace

Result<std::unique_ptr<Scratch>> Scratch::open(const fs::path& root, const fs::path& mod) {
    const Result<FileLock> turn = FileLock::wait_for_turn(root);
    if (!turn) {
        return failure(turn.error());
    }
    std::vector<std::unique_ptr<Scratch>> orphans = sweep(root, mod.string());

    std::random_device source;
    const std::string name = fmt::format("{:08x}{:08x}", source(), source());
    const fs::path making = root / (std::string{UNFINISHED} + name);
    if (const Result<> marked = write_file_safely(making / MARK, mod.string()); !marked) {
        return failure(marked.error());
    }
    std::optional<FileLock> mark = FileLock::try_to_take(making / MARK);
    std::error_code error;
    fs::rename(making, root / name, error);
    if (!mark || error) {
        return failure(fmt::format("No scratch folder can be made in {}", root.string()));
    }
    auto scratch = std::make_unique<Scratch>(root / name, std::move(*mark));
    scratch->inherited_ = std::move(orphans);
    return scratch;
}

Scratch::~Scratch() {
    std::error_code error;
    if (!fs::exists(unsaved_file(), error) && !error) {
        // Renamed first, so that being killed now leaves no folder without a mark.
        const fs::path going =
            folder_.parent_path() / (std::string{UNFINISHED} + folder_.filename().string());
        fs::rename(folder_, going, error);
        fs::remove_all(going, error);
    }
}

void Scratch::forget_unsaved() const {
    std::error_code ignored;
    fs::remove(unsaved_file(), ignored);
}

} // namespace blobber::editor
