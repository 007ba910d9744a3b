// Conditions and effects in a few words, for cards and for the heads of folded forms.
#pragma once

#include "editor/schema/catalogue.h"
#include "editor/schema/schema.h"

namespace blobber::editor {

/// Such as `Carrying: Iron key, count 2`.
[[nodiscard]] std::string summary(const Catalogue& catalogue, const Schema& schema,
                                  const Value& value);

/// `items` as `item`.
[[nodiscard]] std::string one_of_kind(const std::string& kind);

/// A field's help, with its unit and limits.
[[nodiscard]] std::string help_on(const Schema& field);
/// What follows a number: ` m`, or nothing.
[[nodiscard]] std::string_view unit_sign(Unit unit);

} // namespace blobber::editor
