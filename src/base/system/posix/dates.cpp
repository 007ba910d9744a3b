#include "base/system/dates.h"

#include <sys/stat.h>

#include <array>
#include <ctime>

namespace blobber {

std::optional<std::int64_t> date_of_file(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0) {
        return std::nullopt;
    }
    return status.st_mtime;
}

std::string local_date(const char* format, std::int64_t date) {
    const auto when = static_cast<std::time_t>(date);
    std::tm local{};
    std::array<char, 64> text{};
    if (::localtime_r(&when, &local) == nullptr) {
        return {};
    }
    return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

} // namespace blobber
