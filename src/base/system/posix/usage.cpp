#include "base/system/usage.h"

#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <fstream>
#include <optional>
#include <string>

namespace blobber {
namespace {

constexpr std::int64_t KIBIBYTE = 1024;
#ifdef __APPLE__
constexpr std::int64_t UNIT_OF_THE_PEAK = 1;
#else
constexpr std::int64_t UNIT_OF_THE_PEAK = KIBIBYTE;
#endif

rusage own_usage() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage;
}

/// Linux's own account. Unlike getrusage's peak, it owes nothing to the program that started this.
std::optional<std::int64_t> bytes_in_status(std::string_view heading) {
    std::ifstream status{"/proc/self/status"};
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(heading)) {
            return std::stoll(line.substr(heading.size())) * KIBIBYTE;
        }
    }
    return std::nullopt;
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

std::int64_t peak_memory_bytes() {
    return bytes_in_status("VmHWM:").value_or(own_usage().ru_maxrss * UNIT_OF_THE_PEAK);
}

std::int64_t resident_memory_bytes() {
    const std::optional<std::int64_t> now = bytes_in_status("VmRSS:");
    return now ? *now : peak_memory_bytes();
}

double processor_seconds() {
    const rusage usage = own_usage();
    return seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
}

void release_free_memory() {
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

} // namespace blobber
