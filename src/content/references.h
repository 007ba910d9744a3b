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

// In asset_references.cpp.

/// How the name of a file of that kind of asset ends; empty for a kind that is no asset.
[[nodiscard]] std::string_view asset_ending(std::string_view kind);
/// Of the files with that ending, sorted.
[[nodiscard]] std::vector<std::string> asset_ids(const Assets& assets, std::string_view ending);

/// A fault for each model, picture or sound whose file is not among `assets`, and for each that a
/// mod brings and is too large.
void check_asset_references(std::span<const Reference> references, const Assets& assets,
                            Faults& faults);

} // namespace blobber
