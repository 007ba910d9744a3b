#include "base/fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace blobber {
namespace {

/// Shows the visitor a stand-in for a value, and takes back what it loaded.
template <class T, class StandIn, class Back>
void visit_as(Fields& fields, T& value, StandIn stand_in, const Limits& limits, Back back) {
    visit_value(fields, stand_in, limits);
    if (fields.loading()) {
        value = back(stand_in);
    }
}

/// The shortest decimal that reads back as this float: 0.1, not 0.10000000149.
double shortest(float value) {
    constexpr float EXACT_UP_TO = 1 << 24;
    if (std::abs(value) < EXACT_UP_TO && value == static_cast<float>(static_cast<int>(value))) {
        return value;
    }
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
    double result = 0;
    std::from_chars(text.data(), end, result);
    return static_cast<float>(result) == value ? result : value;
}

} // namespace

void visit_value(Fields& fields, bool& value, const Limits& /*limits*/) {
    fields.boolean(value);
}

void visit_value(Fields& fields, std::int64_t& value, const Limits& limits) {
    fields.integer(value, limits);
}

void visit_value(Fields& fields, double& value, const Limits& limits) {
    fields.real(value, limits);
}

void visit_value(Fields& fields, std::string& value, const Limits& /*limits*/) {
    fields.text(value, {});
}

void visit_value(Fields& fields, int& value, const Limits& limits) {
    const Limits fitting{std::max(limits.min, -COUNT.max), std::min(limits.max, COUNT.max),
                         limits.unit};
    visit_as(fields, value, std::int64_t{value}, fitting,
             [](std::int64_t wide) { return static_cast<int>(wide); });
}

void visit_value(Fields& fields, float& value, const Limits& limits) {
    visit_as(fields, value, shortest(value), limits,
             [](double wide) { return static_cast<float>(wide); });
}

void visit_value(Fields& fields, Ticks& value, const Limits& limits) {
    if (limits.unit == Unit::Seconds) {
        visit_as(fields, value, value.seconds(), limits, Ticks::from_seconds);
    } else {
        fields.integer(value.count, {std::max(limits.min, 0.0), limits.max});
    }
}

void visit_value(Fields& fields, Roll& value, const Limits& limits) {
    visit_as(fields, value, value.text(), limits, [&](const std::string& text) {
        const std::optional<Roll> roll = Roll::parse(text);
        if (!roll) {
            fields.fault(fmt::format(R"("{}" is not a roll such as "2d6+3" or "5")", text));
        }
        return roll.value_or(value);
    });
}

void visit_value(Fields& fields, Dice& value, const Limits& limits) {
    visit_value(fields, value.state, limits);
}

void visit_value(Fields& fields, std::uint64_t& value, const Limits& limits) {
    visit_as(fields, value, fmt::format("{:016x}", value), limits, [&](const std::string& text) {
        std::uint64_t bits = 0;
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, bits, 16);
        if (error != std::errc{} || stop != end) {
            fields.fault("expected up to 16 hexadecimal digits");
        }
        return bits;
    });
}

} // namespace blobber
