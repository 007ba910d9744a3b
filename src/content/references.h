// Checks that the ids which a file used exist.
#pragma once

#include "base/field_reader.h"
#include "content/assets.h"
#include "content/content.h"

namespace blobber {

/// A fault for each reference to a table of `content` that lacks the id.
void check_content_references(std::span<const Reference> references, const Content& content,
                              Faults& faults);

/// A fault for each reference to a fixture, or a group of monsters, that `level` lacks.
void check_fixture_references(std::span<const Reference> references, const Level& level,
                              Faults& faults);

/// A fault for each model, picture or sound whose file is not among `assets`.
void check_asset_references(std::span<const Reference> references, const Assets& assets,
                            Faults& faults);

} // namespace blobber
