#include "app/local_time.h"

#include <fmt/core.h>

#include <array>

namespace blobber {

std::string local_time(const char* format, std::time_t when) {
    std::tm local{};
    std::array<char, 64> text{};
    if (localtime_r(&when, &local) == nullptr) {
        return {};
    }
    return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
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
