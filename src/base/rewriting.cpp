#include "base/rewriting.h"

#include "base/files.h"

namespace blobber {

Result<> rewrite_file(const std::filesystem::path& file, std::string_view bytes) {
    using std::filesystem::perms;
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(file, error);
    const perms mode = std::filesystem::status(real, error).permissions();
    if (error) { // There is none yet.
        return write_file_safely(file, bytes);
    }
    if ((mode & (perms::owner_write | perms::group_write | perms::others_write)) == perms::none) {
        return failure(file.string() + " is read-only.");
    }
    // The bytes are safe even where permissions cannot be set.
    return write_file_safely(real, bytes).map([&] {
        std::filesystem::permissions(real, mode, error);
    });
}

} // namespace blobber
