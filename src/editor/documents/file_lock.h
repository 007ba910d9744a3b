// A claim on a file that ends with its owner, or with the process however that dies.
#pragma once

#include "base/result.h"
#include "base/system/open_file.h"

#include <filesystem>
#include <optional>

namespace blobber::editor {

class FileLock {
public:
    /// None if the file is not there, or another has it.
    [[nodiscard]] static std::optional<FileLock> try_to_take(const std::filesystem::path& file);
    /// One at a time in this folder, which it makes if need be. It leaves no file behind, and
    /// fails if its turn has not come in some seconds.
    [[nodiscard]] static Result<FileLock> wait_for_turn(const std::filesystem::path& folder);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&&) = delete;
    ~FileLock();

private:
    FileLock() = default;
    [[nodiscard]] bool claim(const std::filesystem::path& file) const;

    OpenFile file_;
    /// Removed as the lock ends.
    std::filesystem::path passing_;
};

} // namespace blobber::editor
