// A file or folder held open, for what the standard library lacks: syncing, locks and unique names.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace blobber {

/// All but create_unique() allocate nothing, and so may be used in a crash.
class OpenFile {
public:
    enum class Way : std::uint8_t { Folder, Existing, ExistingOrNew, Emptied };

    OpenFile() = default;
    OpenFile(OpenFile&& other) noexcept : descriptor_{std::exchange(other.descriptor_, NONE)} {}
    OpenFile& operator=(OpenFile&&) = delete;
    ~OpenFile() { close(); }

    /// Each of these two needs it to be closed.
    [[nodiscard]] std::error_code open(const std::filesystem::path& file, Way way);
    /// Adds to the end of `name` what makes it that of a new file.
    [[nodiscard]] std::error_code create_unique(std::filesystem::path& name);
    std::error_code close();

    [[nodiscard]] std::error_code write(std::string_view bytes) const;
    /// A line for each call that this thread is in.
    void write_calls() const;
    /// Waits until what was written is on the disk.
    [[nodiscard]] std::error_code sync() const;

    // A lock ends when the file is closed, or with the process however that dies.

    [[nodiscard]] bool try_to_lock_alone() const;
    /// Waits for any who has it alone. Where the file system has no locks, it does nothing.
    void lock_shared() const;
    /// False once that name has been removed, or given to another file.
    [[nodiscard]] bool is_named(const std::filesystem::path& file) const;

private:
    static constexpr int NONE = -1;

    int descriptor_ = NONE;
};

} // namespace blobber
