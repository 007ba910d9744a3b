// A folder for files that are not to outlast their owner.
#pragma once

#include "app/folders.h"

#include <filesystem>
#include <random>
#include <string>

namespace blobber {

/// Only a name that nobody can guess: whoever first writes there makes the folder. It lies in the
/// system's place for such things or, where there is none, in the usual user folder.
class TemporaryFolder {
public:
    TemporaryFolder() {
        std::error_code error;
        const std::filesystem::path usual = std::filesystem::temp_directory_path(error);
        std::random_device source;
        const auto number = std::uniform_int_distribution<std::uint64_t>{}(source);
        path_ = (error ? usual_user_folder().value_or(usual) : usual) /
                ("blobber-" + std::to_string(number));
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace blobber
