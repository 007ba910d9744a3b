// Reading and changing JSON values that may be of any shape, since people write them.
#pragma once

#include "base/geometry.h"
#include "base/value.h"

#include <span>

namespace blobber::editor {

/// Keys of objects and numbers of items, from a value down. A key may itself have a slash in it.
using Path = std::vector<std::string>;

[[nodiscard]] std::string text_of(const Path& path);
[[nodiscard]] Path operator/(Path path, std::string step);

/// Equal in all that is written, the order of keys included.
[[nodiscard]] bool same(const Value& left, const Value& right);

/// Null where the path leads nowhere.
[[nodiscard]] const Value* reach(const Value& value, std::span<const std::string> path);
[[nodiscard]] Value* reach(Value& value, std::span<const std::string> path);

// Each of these reads anything else, and whatever is absent, as empty or zero.

[[nodiscard]] const Value& member(const Value& object, std::string_view key);
[[nodiscard]] const Value::List& items_of(const Value& list);
[[nodiscard]] const Value::Object& entries_of(const Value& object);
[[nodiscard]] const std::string& text_at(const Value& object, std::string_view key);
[[nodiscard]] double number_of(const Value& value);
[[nodiscard]] Vec3 point_of(const Value& value);

// Each of these first makes the value a list or an object, if it is none.

[[nodiscard]] Value::List& as_list(Value& value);
[[nodiscard]] Value::Object& as_object(Value& value);

[[nodiscard]] Value text_value(std::string_view text);
/// Without a fraction if it has none.
[[nodiscard]] Value exact_value(double number);
/// To the millimetre.
[[nodiscard]] Value point_value(Vec3 point);
[[nodiscard]] Value record(std::initializer_list<std::pair<std::string_view, Value>> members);

/// Removes the member or item that the path leads to, if there is one.
void remove_at(Value& value, const Path& path);

/// `The Old Mill` as `the-old-mill`; `fallback` if nothing of it is left.
[[nodiscard]] std::string id_from(std::string_view name, std::string_view fallback);

/// `wanted`, or the first of `wanted-2`, `wanted-3`, ... that is not taken.
template <class IsTaken>
[[nodiscard]] std::string unused_id(const std::string& wanted, IsTaken is_taken) {
    std::string id = wanted;
    for (int number = 2; is_taken(id); ++number) {
        id = wanted + '-' + std::to_string(number);
    }
    return id;
}

/// `floor_material` as `Floor material`.
[[nodiscard]] std::string in_words(std::string_view id);

} // namespace blobber::editor
