// One content file: as it is on the disk, and as it has been edited.
#pragma once

#include "base/json_layout.h"

#include <filesystem>
#include <map>

namespace blobber::editor {

/// A file as it was when last read or written.
struct Stored {
    /// None if there is no such file.
    std::optional<std::string> bytes;
    Value value{Value::Object{}};
    Comments comments;
    /// Why it cannot be edited, if it cannot. Such a file is never written.
    std::string trouble;

    [[nodiscard]] static Stored of(std::optional<std::string> bytes, const std::string& name);
    [[nodiscard]] static Stored read(const std::filesystem::path& file, const std::string& name);
};

struct Document {
    std::string kind;
    Stored stored;
    Value value{Value::Object{}};
    /// As it was at the end of the last step of the history.
    Value settled{Value::Object{}};
    /// The time and size of the file when it was last looked at.
    std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp;
    /// It differs from what is stored.
    bool unsaved = false;
    /// How many changes that came from the disk stand undone.
    int theirs_undone{};
    /// Goes up at each change.
    int revision{};

    /// What saving would leave in the file; none for no file.
    [[nodiscard]] std::optional<std::string> text() const;
};

/// By the path from their folder.
using Documents = std::map<std::string, Document>;

/// Every content file of a folder, which need not exist.
[[nodiscard]] Documents read_documents(const std::filesystem::path& folder);

[[nodiscard]] decltype(Document::stamp) stamp_of(const std::filesystem::path& file);

/// Its file is one object, not a table of them. The id of that one is empty.
[[nodiscard]] bool is_single(std::string_view kind);

} // namespace blobber::editor
