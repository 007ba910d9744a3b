#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>

namespace blobber {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return {};
}

/// Keeps an earlier error, if there is one.
std::error_code sync_and_close(int descriptor, std::error_code error) {
    // Some file systems cannot sync a folder, and say so with EINVAL.
    if (!error && ::fsync(descriptor) != 0 && errno != EINVAL) {
        error = last_error();
    }
    if (::close(descriptor) != 0 && !error) {
        error = last_error();
    }
    return error;
}

std::error_code replace(const std::filesystem::path& file, std::string_view bytes) {
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return error;
    }
    std::string temporary = (folder / ".writing-XXXXXX").string();
    const int descriptor = ::mkstemp(temporary.data());
    if (descriptor < 0) {
        return last_error();
    }
    ::fchmod(descriptor, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
    error = sync_and_close(descriptor, write_all(descriptor, bytes));
    if (!error) {
        std::filesystem::rename(temporary, file, error);
    }
    if (error) {
        ::unlink(temporary.c_str());
        return error;
    }
    const int folder_descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    return folder_descriptor < 0 ? last_error() : sync_and_close(folder_descriptor, {});
}

} // namespace

Result<std::string> read_file(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        return failure("cannot be read: " + error.message());
    }
    if (size > MAX_FILE_BYTES) {
        return failure(fmt::format("is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20U));
    }
    std::string bytes(size, '\0');
    std::ifstream stream{file, std::ios::binary};
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return failure("cannot be read: " + last_error().message());
    }
    return bytes;
}

Result<> write_file_safely(const std::filesystem::path& file, std::string_view bytes) {
    if (const std::error_code error = replace(file, bytes)) {
        return failure(fmt::format("{} cannot be written: {}", file.string(), error.message()));
    }
    return {};
}

} // namespace blobber
