#include "generate/values.h"

namespace blobber::generate {

Value number_value(float number) {
    constexpr double PER_METRE = 1000;
    const double rounded = std::round(number * PER_METRE) / PER_METRE;
    return rounded == std::floor(rounded) ? Value{static_cast<std::int64_t>(rounded)}
                                          : Value{rounded};
}

Value numbers_value(std::initializer_list<float> numbers) {
    Value list;
    for (const float number : numbers) {
        list.append(number_value(number));
    }
    return list;
}

float number_in(const Value& value) {
    return static_cast<float>(value.number().value_or(0));
}

Vec2 plan_point_in(const Value& place) {
    const Value::List& numbers = *place.as<Value::List>();
    return {number_in(numbers.front()), number_in(numbers.back())};
}

float to_centimetres(float metres) {
    return std::round(metres * 100) / 100;
}

void round_numbers(Value& value) {
    if (value.as<double>() != nullptr) {
        value = number_value(number_in(value));
    } else if (auto* list = std::get_if<Value::List>(&value.data)) {
        std::ranges::for_each(*list, round_numbers);
    } else if (auto* object = std::get_if<Value::Object>(&value.data)) {
        std::ranges::for_each(*object, round_numbers, &Entry::value);
    }
}

void set_positions(Value& value, Position position) {
    value.position = position;
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            set_positions(item, position);
        }
    } else if (auto* object = std::get_if<Value::Object>(&value.data)) {
        for (Entry& entry : *object) {
            entry.position = position;
            set_positions(entry.value, position);
        }
    }
}

void erase_key(Value& object, std::string_view key) {
    if (auto* entries = std::get_if<Value::Object>(&object.data)) {
        std::erase_if(*entries, [&](const Entry& entry) { return entry.key == key; });
    }
}

} // namespace blobber::generate
