// Edits to JSON that migrations and loading share. None minds what shape it is given.
#pragma once

#include "base/value.h"

namespace blobber::rewriting {

/// JSON that is written in the source. It has no position, since no file gave it.
[[nodiscard]] Value literal(std::string_view json);

/// What is at a path such as `party/members`, or null's stand-in.
[[nodiscard]] const Value& at(const Value& value, std::string_view path);
/// Empty, or zero, for a value of another kind.
[[nodiscard]] std::string text_of(const Value& value);
[[nodiscard]] std::int64_t number_of(const Value& value);

/// Removes a member of an object and answers it; null if there was none.
Value take(Value& object, std::string_view key);
/// Gives an object each member of `more`.
void add(Value& object, const Value& more);

/// The items of a list or the members of an object, at a path in which `*` stands for every one.
[[nodiscard]] std::vector<Value*> all(Value& value, std::string_view path);
/// Gives every object at such a path each member of `more`.
void add_to_all(Value& value, std::string_view path, const Value& more);

} // namespace blobber::rewriting
