// What most tests start from: the shipped content, a seed, and a folder of their own.
#pragma once

#include "content/content.h"
#include "support/places.h"

#include <filesystem>

namespace blobber::test {

/// BLOBBER_TEST_SEED, or 1.
[[nodiscard]] std::uint64_t seed();

[[nodiscard]] std::filesystem::path content_folder();
[[nodiscard]] const Content& content();

/// A new, empty folder that is removed with its owner.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// The shipped content with one more file, as a mod would add it.
[[nodiscard]] Content content_with(const std::filesystem::path& name, std::string_view json);

} // namespace blobber::test
