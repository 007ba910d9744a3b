#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view TEMPORARY_PREFIX = ".writing-";

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code unless(bool succeeded) {
    return succeeded ? std::error_code{} : last_error();
}

std::error_code sync(int descriptor) {
    // Some file systems cannot sync a folder, and say so with EINVAL.
    return unless(::fsync(descriptor) == 0 || errno == EINVAL);
}

/// The stages of one safe writing. If it ends before the rename, it leaves nothing behind.
class Replacement {
public:
    Replacement(const fs::path& file, std::string_view bytes)
        : file_{file}, folder_{file.has_parent_path() ? file.parent_path() : "."}, bytes_{bytes} {}
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        if (!temporary_.empty()) {
            ::unlink(temporary_.c_str());
        }
        for (const int open : {descriptor_, folder_descriptor_}) {
            if (open >= 0) {
                ::close(open);
            }
        }
    }

    std::error_code run(WriteStage stage) {
        switch (stage) {
        case WriteStage::Folder:
            return enter_folder();
        case WriteStage::Create:
            return create();
        case WriteStage::Write:
            return write();
        case WriteStage::Sync:
            return sync(descriptor_);
        case WriteStage::Close:
            return unless(::close(std::exchange(descriptor_, -1)) == 0);
        case WriteStage::Rename:
            return rename();
        case WriteStage::SyncFolder:
            break;
        }
        return sync(folder_descriptor_);
    }

private:
    /// Every writer shares a lock on the folder, which ends with its process. So one who can have
    /// the lock alone knows that any temporary file there is a dead writer's.
    std::error_code enter_folder() {
        std::error_code error;
        fs::create_directories(folder_, error);
        if (error) {
            return error;
        }
        folder_descriptor_ = ::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (folder_descriptor_ < 0) {
            return last_error();
        }
        if (::flock(folder_descriptor_, LOCK_EX | LOCK_NB) == 0) {
            sweep();
        }
        // Where a file system has no locks, nobody sweeps either.
        while (::flock(folder_descriptor_, LOCK_SH) != 0 && errno == EINTR) {
        }
        return {};
    }

    void sweep() const {
        std::error_code error;
        for (fs::directory_iterator entry{folder_, error}, end; !error && entry != end;
             entry.increment(error)) {
            if (entry->path().filename().string().starts_with(TEMPORARY_PREFIX)) {
                ::unlink(entry->path().c_str());
            }
        }
    }

    std::error_code create() {
        std::string name = (folder_ / TEMPORARY_PREFIX).string() + "XXXXXX";
        descriptor_ = ::mkstemp(name.data());
        if (descriptor_ < 0) {
            return last_error();
        }
        temporary_ = name;
        ::fchmod(descriptor_, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
        return {};
    }

    std::error_code write() {
        while (!bytes_.empty()) {
            const ssize_t written = ::write(descriptor_, bytes_.data(), bytes_.size());
            if (written >= 0) {
                bytes_.remove_prefix(static_cast<std::size_t>(written));
            } else if (errno != EINTR) {
                return last_error();
            }
        }
        return {};
    }

    std::error_code rename() {
        std::error_code error;
        fs::rename(temporary_, file_, error);
        if (!error) {
            temporary_.clear();
        }
        return error;
    }

    fs::path file_;
    fs::path folder_;
    /// Those not yet written.
    std::string_view bytes_;
    std::string temporary_;
    int descriptor_ = -1;
    int folder_descriptor_ = -1;
};

} // namespace

std::string too_large(std::uintmax_t bytes, std::uintmax_t limit) {
    return fmt::format("is larger than the limit of {} MiB: it has {} bytes", limit >> 20U, bytes);
}

Result<std::string> read_file(const fs::path& file, std::uintmax_t limit) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        if (std::error_code absent; fs::is_other(file, absent)) {
            return failure("cannot be read: it is a device or a pipe, not a file");
        }
        std::ignore = fs::file_size(file, error); // It tells a folder from a missing file.
        return failure("cannot be read: " + error.message());
    }
    // Measured once open, since another program may put a new file in its place at any time.
    std::ifstream stream{file, std::ios::binary | std::ios::ate};
    const std::streamoff size = stream.tellg();
    if (size > static_cast<std::streamoff>(limit)) {
        return failure(too_large(static_cast<std::uintmax_t>(size), limit));
    }
    std::string bytes(static_cast<std::size_t>(std::max<std::streamoff>(size, 0)), '\0');
    if (!stream.seekg(0).read(bytes.data(), size)) {
        return failure("cannot be read: " + last_error().message());
    }
    return bytes;
}

Result<> write_file_safely(const fs::path& file, std::string_view bytes,
                           const Precautions& precautions) {
    using enum WriteStage;
    Replacement replacement{file, bytes};
    for (const WriteStage stage : {Folder, Create, Write, Sync, Close, Rename, SyncFolder}) {
        if (stage == Rename && precautions.before_replacing) {
            if (Result<> ready = precautions.before_replacing(); !ready) {
                return ready;
            }
        }
        std::error_code error = precautions.mishap ? precautions.mishap(stage) : std::error_code{};
        error = error ? error : replacement.run(stage);
        if (error) {
            return failure(fmt::format("{} cannot be written: {}", file.string(), error.message()));
        }
    }
    return {};
}

} // namespace blobber
