#include "editor/documents/file_lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace blobber::editor {
namespace {

constexpr std::chrono::milliseconds BETWEEN_TRIES{5};
constexpr int MOST_TRIES = 4000;

} // namespace

FileLock::FileLock(FileLock&& other) noexcept
    : descriptor_{std::exchange(other.descriptor_, -1)},
      passing_{std::exchange(other.passing_, {})} {}

FileLock::~FileLock() {
    if (!passing_.empty()) {
        ::unlink(passing_.c_str());
    }
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

/// The last owner may have removed the file between our opening and our locking of it.
bool FileLock::claim(const std::filesystem::path& file) const {
    struct stat opened {};
    struct stat named {};
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 && ::fstat(descriptor_, &opened) == 0 &&
           ::stat(file.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

std::optional<FileLock> FileLock::try_to_take(const std::filesystem::path& file) {
    FileLock lock{::open(file.c_str(), O_RDWR | O_CLOEXEC)};
    return lock.claim(file) ? std::optional{std::move(lock)} : std::nullopt;
}

Result<FileLock> FileLock::wait_for_turn(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / ".turn";
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    for (int tries = 0; tries < MOST_TRIES && !error; ++tries) {
        FileLock lock{::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE)};
        if (lock.descriptor_ < 0) {
            error = {errno, std::generic_category()};
        } else if (lock.claim(file)) {
            lock.passing_ = file;
            return lock;
        }
        std::this_thread::sleep_for(BETWEEN_TRIES);
    }
    return failure(fmt::format("{} cannot be written: {}", folder.string(),
                               error ? error.message() : "another editor is keeping it locked"));
}

} // namespace blobber::editor
