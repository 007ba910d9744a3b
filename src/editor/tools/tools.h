// The tools other than the level editor. `desk` must outlive each.
#pragma once

#include "editor/tools/desk.h"

namespace blobber::editor {

[[nodiscard]] std::unique_ptr<Tool> quest_tool(Desk& desk);
[[nodiscard]] std::unique_ptr<Tool> talk_tool(Desk& desk);
[[nodiscard]] std::unique_ptr<Tool> class_tool(Desk& desk);
/// A plain form for any kind at all.
[[nodiscard]] std::unique_ptr<Tool> form_tool(Desk& desk);
[[nodiscard]] std::unique_ptr<Tool> manifest_tool(Desk& desk);

} // namespace blobber::editor
