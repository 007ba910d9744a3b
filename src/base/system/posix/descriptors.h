// What the files of this folder share: errno as a value, and writing to the end.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>

namespace blobber::posix {

inline std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

inline std::error_code write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return error_unless(false);
        }
    }
    return {};
}

} // namespace blobber::posix
