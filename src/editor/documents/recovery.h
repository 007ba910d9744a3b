// Unsaved work, kept in one file so that a crash leaves all of it or all of the last.
#pragma once

#include "editor/documents/workspace.h"

namespace blobber::editor {

/// Each unsaved file as it was read and as it is now. Empty if all is saved.
[[nodiscard]] Value unsaved_work(const Workspace& workspace);

/// Writes that, or with no work removes the file.
[[nodiscard]] Result<> keep_work(const Value& work, const std::filesystem::path& file);

/// Makes the changes again, over whatever has happened to the mod since. Answers whether they
/// replaced any that were saved later.
[[nodiscard]] Result<bool> recover_work(Workspace& workspace, const std::filesystem::path& file);

} // namespace blobber::editor
