// Where an id is used.
#pragma once

#include "editor/schema/catalogue.h"

namespace blobber::editor {

/// Each definition in force that names this one, kind by kind.
[[nodiscard]] std::vector<Address> mentions_of(const Catalogue& catalogue, const Address& named);

} // namespace blobber::editor
