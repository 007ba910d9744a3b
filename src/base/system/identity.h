// Which process this is, of which file, on which system.
#pragma once

#include <filesystem>
#include <string>

namespace blobber {

[[nodiscard]] int process_number();
/// A name by which the running program can be read. On a system that has none, it names no file.
[[nodiscard]] std::filesystem::path own_executable();
/// Such as `Linux 6.1.0 x86_64`.
[[nodiscard]] std::string system_name();

} // namespace blobber
