// Small steps between JSON values and what the generator works with.
#pragma once

#include "base/geometry.h"
#include "base/value.h"

#include <initializer_list>

namespace blobber::generate {

/// To the millimetre, and without a fraction if it has none.
[[nodiscard]] Value number_value(float number);
[[nodiscard]] Value numbers_value(std::initializer_list<float> numbers);
/// Zero for what is no number.
[[nodiscard]] float number_in(const Value& value);
/// The x and z of a list of two or three numbers.
[[nodiscard]] Vec2 plan_point_in(const Value& place);
[[nodiscard]] float to_centimetres(float metres);

/// Makes each number in it a `number_value`.
void round_numbers(Value& value);
/// Makes every fault in the value point at one place.
void set_positions(Value& value, Position position);
void erase_key(Value& object, std::string_view key);

} // namespace blobber::generate
