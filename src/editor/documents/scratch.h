// An editor's own folder, for the copy of the mod that is checked and for work not yet saved.
#pragma once

#include "editor/documents/file_lock.h"

#include <memory>
#include <vector>

namespace blobber::editor {

/// It appears whole, with its owner's mark: a file that names the mod, and is locked for as long as
/// the owner lives. So any editor can tell a dead one's folder from a live one's.
class Scratch {
public:
    /// Makes one under `root`. It sweeps away those of dead editors that hold no unsaved work, and
    /// takes over those that hold some for this mod.
    [[nodiscard]] static Result<std::unique_ptr<Scratch>> open(const std::filesystem::path& root,
                                                               const std::filesystem::path& mod);
    Scratch(std::filesystem::path folder, FileLock mark)
        : folder_{std::move(folder)}, mark_{std::move(mark)} {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    /// The folder stays only if it holds unsaved work.
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::filesystem::path unsaved_file() const { return folder_ / "unsaved.json"; }
    void forget_unsaved() const;

    /// Those that were taken over, the oldest first.
    [[nodiscard]] std::vector<std::unique_ptr<Scratch>>& inherited() { return inherited_; }

private:
    std::filesystem::path folder_;
    FileLock mark_;
    std::vector<std::unique_ptr<Scratch>> inherited_;
};

} // namespace blobber::editor
