// What this process has used of the machine. No rule may depend on it.
#pragma once

#include <cstdint>

namespace blobber {

/// The most that has been in physical memory at once.
[[nodiscard]] std::int64_t peak_memory_bytes();
/// What is in physical memory now. Where the system does not say, the peak.
[[nodiscard]] std::int64_t resident_memory_bytes();
/// Of all its threads, the system's work for them included.
[[nodiscard]] double processor_seconds();

/// Hands memory that has been freed back to the system, where the allocator would keep it.
void release_free_memory();

} // namespace blobber
