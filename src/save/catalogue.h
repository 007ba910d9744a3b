// The saves of a user folder, known by their headers and ends, and which slot is to be used next.
#pragma once

#include "save/header.h"
#include "save/slots.h"

namespace blobber {

struct SaveEntry {
    std::string slot;
    /// Without a header, or one that gives no date, the date is the file's.
    SaveHeader header;
    /// False if the file is damaged at its very top, is cut short, or is from a newer game.
    bool readable = false;
    bool newer = false;
};

/// Every save, readable or not, the latest first.
using Catalogue = std::vector<SaveEntry>;

[[nodiscard]] Catalogue list_saves(const std::filesystem::path& user_folder);

/// Reads only the top of the file, if it is laid out as the game wrote it.
[[nodiscard]] std::optional<SaveHeader> read_header_of(const std::filesystem::path& file);

/// The first that is free or, when none is, the oldest. A newer game's saves are passed over.
[[nodiscard]] std::string next_slot(const Catalogue& saves, const Series& series);
[[nodiscard]] std::int64_t next_serial(const Catalogue& saves);

} // namespace blobber
