#include "app/local_time.h"

#include "base/system/dates.h"

#include <fmt/core.h>

#include <ctime>

namespace blobber {

std::string local_time(const char* format) {
    return local_date(format, std::time(nullptr));
}

std::string time_stamp() {
    return local_time("%Y-%m-%d-%H%M%S");
}

std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view start,
                                  std::string_view ending) {
    const std::string stem = fmt::format("{}{}", start, time_stamp());
    std::filesystem::path name = folder / fmt::format("{}{}", stem, ending);
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number) {
        name = folder / fmt::format("{}-{}{}", stem, number, ending);
    }
    return name;
}

} // namespace blobber
