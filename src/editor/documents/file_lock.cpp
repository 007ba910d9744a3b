#include "editor/documents/file_lock.h"

#include <fmt/core.h>

#include <thread>

namespace blobber::editor {
namespace {

constexpr std::chrono::milliseconds BETWEEN_TRIES{5};
constexpr int MOST_TRIES = 4000;

} // namespace

FileLock::FileLock(FileLock&& other) noexcept
    : file_{std::move(other.file_)}, passing_{std::exchange(other.passing_, {})} {}

FileLock::~FileLock() {
    if (std::error_code ignored; !passing_.empty()) {
        std::filesystem::remove(passing_, ignored);
    }
}

/// The last owner may have removed the file between our opening and our locking of it.
bool FileLock::claim(const std::filesystem::path& file) const {
    return file_.try_to_lock_alone() && file_.is_named(file);
}

std::optional<FileLock> FileLock::try_to_take(const std::filesystem::path& file) {
    FileLock lock;
    const bool taken = !lock.file_.open(file, OpenFile::Way::Existing) && lock.claim(file);
    return taken ? std::optional{std::move(lock)} : std::nullopt;
}

Result<FileLock> FileLock::wait_for_turn(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / ".turn";
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    for (int tries = 0; tries < MOST_TRIES && !error; ++tries) {
        FileLock lock;
        error = lock.file_.open(file, OpenFile::Way::ExistingOrNew);
        if (!error && lock.claim(file)) {
            lock.passing_ = file;
            return lock;
        }
        std::this_thread::sleep_for(BETWEEN_TRIES);
    }
    return failure(fmt::format("{} cannot be written: {}", folder.string(),
                               error ? error.message() : "another editor is keeping it locked"));
}

} // namespace blobber::editor
