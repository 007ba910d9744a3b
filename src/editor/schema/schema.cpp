// What can be done with a Schema.
#include "editor/schema/schema.h"

#include "editor/documents/values.h"

#include <algorithm>

namespace blobber::editor {

using Kind = Schema::Kind;

const Schema* Schema::part(std::string_view called) const {
    const auto found = std::ranges::find(parts, called, &Schema::name);
    return found != parts.end() ? &*found : nullptr;
}

const Schema* Schema::record_for(const Value& value) const {
    return kind == Kind::Variant ? part(text_at(value, "kind")) : this;
}

bool Schema::is_place() const {
    return kind == Kind::Vector && parts.size() == 3 && parts[0].limits.min == COORDINATE.min;
}

Value least_case(const Schema& record) {
    Value value = least_value(record);
    as_object(value).insert(as_object(value).begin(), {"kind", text_value(record.name)});
    return value;
}

Value least_value(const Schema& schema) {
    Value value;
    switch (schema.kind) {
    case Kind::Boolean:
        return schema.usual.as<bool>() != nullptr ? schema.usual : Value{false};
    case Kind::Integer:
    case Kind::Real:
        return exact_value(
            std::clamp(number_of(schema.usual), schema.limits.min, schema.limits.max));
    case Kind::Text:
        return schema.usual.as<std::string>() != nullptr ? schema.usual : text_value("");
    case Kind::Choice:
        return schema.usual.as<std::string>() != nullptr ? schema.usual
                                                         : text_value(schema.choices.front());
    case Kind::Vector:
        for (const Schema& number : schema.parts) {
            value.append(least_value(number));
        }
        return value;
    case Kind::List:
        return {Value::List{}};
    case Kind::Variant:
        return least_case(schema.parts.front());
    case Kind::Table:
    case Kind::Record:
        break;
    }
    value = {Value::Object{}};
    for (const Schema& field : schema.parts) {
        if (field.required && schema.kind == Kind::Record) {
            value[field.name] = least_value(field);
        }
    }
    return value;
}

void walk(const Schema& schema, Value& value,
          const std::function<void(const Schema&, Value&)>& visit) {
    visit(schema, value);
    if (schema.kind == Kind::List && value.as<Value::List>() != nullptr) {
        for (Value& item : as_list(value)) {
            walk(schema.parts.front(), item, visit);
        }
    }
    const Schema* record = schema.record_for(value);
    if (value.as<Value::Object>() == nullptr || record == nullptr) {
        return;
    }
    for (Entry& entry : as_object(value)) {
        if (const Schema* inner =
                schema.kind == Kind::Table ? &schema.parts.front() : record->part(entry.key)) {
            walk(*inner, entry.value, visit);
        }
    }
}

Value& set_field(const Schema& record, Value& object, std::string_view name, Value value) {
    Value::Object& entries = as_object(object);
    auto place = std::ranges::find(entries, name, &Entry::key);
    if (place == entries.end()) {
        place = std::ranges::find_if(entries, [&](const Entry& entry) {
            const Schema* other = record.part(entry.key);
            return other != nullptr && other > record.part(name);
        });
        place = entries.insert(place, {std::string{name}});
    }
    return place->value = std::move(value);
}

} // namespace blobber::editor
