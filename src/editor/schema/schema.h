// A type's field descriptions as a tree, which forms and searches walk beside its JSON.
#pragma once

#include "base/fields.h"
#include "base/value.h"

#include <functional>

namespace blobber::editor {

struct Schema {
    enum class Kind : std::uint8_t {
        Boolean,
        Integer,
        Real,
        Text,
        Choice,
        /// A fixed count of numbers.
        Vector,
        List,
        Table,
        Record,
        /// One of several records, told apart by their `kind`.
        Variant,
    };

    Kind kind = Kind::Record;
    std::string name;
    std::string help;
    bool required = false;
    Limits limits;
    /// The table of which a Text, or each key of a Table, is an id.
    std::string refers_to;
    std::vector<std::string> choices;
    /// A Record's fields, a Variant's records, a Vector's numbers, or the one that a List or a
    /// Table holds.
    std::vector<Schema> parts;
    /// What leaving it out means. Null where that is to have none.
    Value usual;

    [[nodiscard]] const Schema* part(std::string_view called) const;
    /// The record that describes this value of a Record or a Variant; null for an unknown kind.
    [[nodiscard]] const Schema* record_for(const Value& value) const;
    /// It is more than one control can show.
    [[nodiscard]] bool holds_parts() const { return kind > Kind::Vector; }
    /// Three coordinates in a level.
    [[nodiscard]] bool is_place() const;
};

[[nodiscard]] Schema survey(const std::function<void(Fields&)>& visit);

template <class T>
[[nodiscard]] Schema schema_of() {
    return survey([](Fields& fields) {
        T sample{};
        visit_value(fields, sample, Limits{});
    });
}

/// Of a definition of that kind of content; null if there is no such kind.
[[nodiscard]] const Schema* schema_for(std::string_view kind);
/// Of a field of a level, such as `legend`, or with `each` of one of the things that it holds.
[[nodiscard]] const Schema& level_schema(std::string_view field, bool each = true);

/// The least that has the right shape: what is required, within its limits, with ids left blank.
[[nodiscard]] Value least_value(const Schema& schema);
/// Of one of a Variant's records.
[[nodiscard]] Value least_case(const Schema& record);
/// Sets a field of a record. A new one goes where the description has it.
Value& set_field(const Schema& record, Value& object, std::string_view name, Value value);

/// Shows `visit` the value and everything in it that the schema describes, outermost first.
void walk(const Schema& schema, Value& value,
          const std::function<void(const Schema&, Value&)>& visit);

} // namespace blobber::editor
