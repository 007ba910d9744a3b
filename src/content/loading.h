// Reads content folders, checks them, and writes tables back out.
#pragma once

#include "base/value.h"
#include "content/content.h"

#include <tl/expected.hpp>

#include <filesystem>

namespace blobber {

struct ContentSources {
    /// The game's content folder, then each mod's. Later entries replace earlier ones of that id.
    std::vector<std::filesystem::path> folders;
    /// Where the models, sounds and pictures that content names must be. Empty skips that check.
    std::filesystem::path assets;
};

/// The content, or every fault in it.
[[nodiscard]] tl::expected<Content, Faults> load_content(const ContentSources& sources);

/// The folder's own name, however its path is written.
[[nodiscard]] std::string mod_id(const std::filesystem::path& folder);

/// The names of the tables.
[[nodiscard]] std::vector<std::string_view> content_kinds();

/// One table as an object keyed by id; nothing if there is no such kind.
[[nodiscard]] std::optional<Value> dump_content(const Content& content, std::string_view kind);

} // namespace blobber
