#include "base/system/usage.h"

#include <sys/resource.h>

#include <ctime>
#include <fstream>
namespace blobber {
std::int64_t peak_memory_bytes() {
    rusage u{};
    getrusage(RUSAGE_SELF, &u);
    return u.ru_maxrss * 1024;
}
std::int64_t resident_memory_bytes() {
    std::int64_t a{}, b{};
    std::ifstream{"/proc/self/statm"} >> a >> b;
    return b * 4096;
}
double processor_seconds() {
    return double(std::clock()) / CLOCKS_PER_SEC;
}
} // namespace blobber
