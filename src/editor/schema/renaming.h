// Gives something another id, and makes all in the mod that names it follow.
#pragma once

#include "editor/documents/workspace.h"
#include "editor/schema/schema.h"

namespace blobber::editor {

/// In one value: each id of `kind` that is `from`, or a part of it such as `from/door`.
/// Answers whether there was any.
bool redirect(const Schema& schema, Value& value, std::string_view kind, const std::string& from,
              const std::string& to);

/// The address is of a definition, of a level's named thing, or of a stage or a topic. The id must
/// be free.
void rename(Workspace& workspace, const Address& address, const std::string& id);

} // namespace blobber::editor
