#include "support/places.h"

namespace blobber::test {

std::filesystem::path in_source(std::string_view name) {
    return std::filesystem::path{BLOBBER_SOURCE_DIR} / name;
}

std::filesystem::path in_build(std::string_view name) {
    return std::filesystem::path{BLOBBER_BUILD_DIR} / name;
}

} // namespace blobber::test
