#include "base/system/open_file.h"

#include "base/system/posix/descriptors.h"

#include <execinfo.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>

namespace blobber {
namespace {

/// In the order of OpenFile::Way.
constexpr std::array OPEN_FLAGS{O_RDONLY | O_DIRECTORY, O_RDWR, O_RDWR | O_CREAT,
                                O_WRONLY | O_CREAT | O_TRUNC};
constexpr mode_t ALL_READ_AND_OWNER_WRITES = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;
constexpr mode_t AS_THE_UMASK_ALLOWS = ALL_READ_AND_OWNER_WRITES | S_IWGRP | S_IWOTH;
constexpr int MOST_CALLS = 64;

} // namespace

std::error_code OpenFile::open(const std::filesystem::path& file, Way way) {
    descriptor_ = ::open(file.c_str(), OPEN_FLAGS.at(static_cast<std::size_t>(way)) | O_CLOEXEC,
                         AS_THE_UMASK_ALLOWS);
    return posix::error_unless(descriptor_ != NONE);
}

std::error_code OpenFile::create_unique(std::filesystem::path& name) {
    std::string pattern = name.string() + "XXXXXX";
    descriptor_ = ::mkostemp(pattern.data(), O_CLOEXEC);
    if (descriptor_ == NONE) {
        return posix::error_unless(false);
    }
    name = pattern;
    ::fchmod(descriptor_, ALL_READ_AND_OWNER_WRITES);
    return {};
}

std::error_code OpenFile::close() {
    return posix::error_unless(descriptor_ == NONE ||
                               ::close(std::exchange(descriptor_, NONE)) == 0);
}

std::error_code OpenFile::write(std::string_view bytes) const {
    return posix::write_all(descriptor_, bytes);
}

void OpenFile::write_calls() const {
    std::array<void*, MOST_CALLS> calls{};
    ::backtrace_symbols_fd(calls.data(), ::backtrace(calls.data(), MOST_CALLS), descriptor_);
}

std::error_code OpenFile::sync() const {
    // Some file systems cannot sync a folder, and say so with EINVAL.
    return posix::error_unless(::fsync(descriptor_) == 0 || errno == EINVAL);
}

bool OpenFile::try_to_lock_alone() const {
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

void OpenFile::lock_shared() const {
    while (::flock(descriptor_, LOCK_SH) != 0 && errno == EINTR) {
    }
}

bool OpenFile::is_named(const std::filesystem::path& file) const {
    struct stat opened {};
    struct stat named {};
    return ::fstat(descriptor_, &opened) == 0 && ::stat(file.c_str(), &named) == 0 &&
           opened.st_ino == named.st_ino;
}

} // namespace blobber
