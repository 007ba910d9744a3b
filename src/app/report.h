// Builds the JSON that commands print.
#pragma once

#include "base/field_writer.h"

#include <iosfwd>

namespace blobber {

/// A member of a JSON object, from a Value or from anything that has a field description.
struct Reported : Entry {
    Reported(const char* name, Value given) : Entry{name, std::move(given)} {}
    Reported(const char* name, std::string_view text) : Entry{name, {std::string{text}}} {}
    template <class T>
        requires(!std::convertible_to<T, std::string_view>)
    Reported(const char* name, const T& given) : Entry{name, write_fields(given)} {}
};

[[nodiscard]] Value object_of(std::initializer_list<Reported> members);

/// A JSON list with `report(item)` for each item.
template <class Range, class Report>
[[nodiscard]] Value list_of(const Range& items, Report report) {
    Value list{Value::List{}};
    for (const auto& item : items) {
        list.append(report(item));
    }
    return list;
}

/// On one line, and flushed, since whoever asked may be waiting for it.
void print(std::ostream& out, const Value& value);

} // namespace blobber
