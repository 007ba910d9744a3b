#include "base/files.h"

#include "base/system/open_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view TEMPORARY_PREFIX = ".writing-";

/// The stages of one safe writing. If it ends before the rename, it leaves nothing behind.
class Replacement {
public:
    Replacement(const fs::path& file, std::string_view bytes)
        : file_{file}, folder_{file.has_parent_path() ? file.parent_path() : "."}, bytes_{bytes} {}
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        if (std::error_code ignored; !temporary_.empty()) {
            fs::remove(temporary_, ignored);
        }
    }

    std::error_code run(WriteStage stage) {
        switch (stage) {
        case WriteStage::Folder:
            return enter_folder();
        case WriteStage::Create:
            return create();
        case WriteStage::Write:
            return written_.write(bytes_);
        case WriteStage::Sync:
            return written_.sync();
        case WriteStage::Close:
            return written_.close();
        case WriteStage::Rename:
            return rename();
        case WriteStage::SyncFolder:
            break;
        }
        return entered_.sync();
    }

private:
    /// Every writer shares a lock on the folder, which ends with its process. So one who can have
    /// the lock alone knows that any temporary file there is a dead writer's.
    std::error_code enter_folder() {
        std::error_code error;
        fs::create_directories(folder_, error);
        error = error ? error : entered_.open(folder_, OpenFile::Way::Folder);
        if (error) {
            return error;
        }
        if (entered_.try_to_lock_alone()) { // Where a file system has no locks, nobody sweeps.
            sweep();
        }
        entered_.lock_shared();
        return {};
    }

    void sweep() const {
        std::error_code error;
        for (fs::directory_iterator entry{folder_, error}, end; !error && entry != end;
             entry.increment(error)) {
            if (entry->path().filename().string().starts_with(TEMPORARY_PREFIX)) {
                std::error_code ignored;
                fs::remove(entry->path(), ignored);
            }
        }
    }

    std::error_code create() {
        fs::path name = folder_ / TEMPORARY_PREFIX;
        const std::error_code error = written_.create_unique(name);
        if (!error) {
            temporary_ = std::move(name);
        }
        return error;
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
    std::string_view bytes_;
    fs::path temporary_;
    OpenFile entered_;
    OpenFile written_;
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
        return failure("cannot be read: " + std::generic_category().message(errno));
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
