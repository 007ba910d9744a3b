#include "support/fixtures.h"

#include "base/files.h"
#include "content/loading.h"

#include <cstdlib>
#include <stdexcept>

namespace blobber::test {
namespace {

Content loaded(const ContentSources& sources) {
    auto result = load_content(sources);
    if (!result) {
        throw std::runtime_error{result.error().front().text()};
    }
    return std::move(*result);
}

} // namespace

std::uint64_t seed() {
    const char* text = std::getenv("BLOBBER_TEST_SEED");
    return text != nullptr ? std::stoull(text) : 1;
}

std::filesystem::path content_folder() {
    return in_source("content");
}

const Content& content() {
    static const Content shipped = loaded({{content_folder()}});
    return shipped;
}

Folder::Folder() {
    std::string name = (std::filesystem::temp_directory_path() / "blobber-test-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error{"cannot make " + name};
    }
    path_ = name;
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void Folder::write(const std::filesystem::path& name, std::string_view bytes) const {
    if (const Result<> written = write_file_safely(path_ / name, bytes); !written) {
        throw std::runtime_error{written.error()};
    }
}

Content content_with(const std::filesystem::path& name, std::string_view json) {
    const Folder mod;
    mod.write(name, json);
    return loaded({{content_folder(), mod.path()}});
}

} // namespace blobber::test
