// Checks a clocks.json with its chapters, from the files.
#pragma once

#include "content/clocks/declaration.h"
#include "content/clocks/findings.h"

#include <filesystem>

namespace blobber::clocks {

/// For the clocks and for each chapter.
inline constexpr std::uintmax_t LARGEST_FILE = std::uintmax_t{4} << 20U;

struct Report {
    Declaration declaration;
    /// Those of the clocks first, then each chapter's by line.
    std::vector<Finding> findings;

    /// Warnings alone pass.
    [[nodiscard]] bool passes() const;
};

[[nodiscard]] Report check_files(const std::filesystem::path& file,
                                 const std::vector<std::filesystem::path>& chapters);

/// With the chapters beside it: the Markdown files named `NN-name.md`, or where there is none of
/// those, all of them. A folder stands for its clocks.json.
[[nodiscard]] Report check_package(const std::filesystem::path& path);

/// The game's own, `content/clocks.json` with `docs/time.md`, under the folder that holds both.
[[nodiscard]] Report check_game(const std::filesystem::path& root);

/// The folder's clocks.json, whatever the case of its name.
[[nodiscard]] std::optional<std::filesystem::path> file_in(const std::filesystem::path& folder);

} // namespace blobber::clocks
