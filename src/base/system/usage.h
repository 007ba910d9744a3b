// What this process has cost the machine.
#pragma once

#include <cstdint>

namespace blobber {

[[nodiscard]] std::int64_t peak_memory_bytes();
[[nodiscard]] std::int64_t resident_memory_bytes();
[[nodiscard]] double processor_seconds();

} // namespace blobber
