// Values as JSON text.
#include "base/json.h"
#include "base/overloaded.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace blobber {
namespace {

/// Below this the library writes a number with no exponent.
constexpr double LARGEST_PLAIN = 1e15;

template <class Scalar>
std::string library_text(const Scalar& scalar) {
    return nlohmann::json(scalar).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// The library is slow to set going, so it gets only fractions and text that may need escapes.

void write_scalar(std::string& out, bool truth) {
    out += truth ? "true" : "false";
}

void write_scalar(std::string& out, std::int64_t number) {
    out += std::to_string(number);
}

void write_scalar(std::string& out, double number) {
    if (!std::signbit(number) && number < LARGEST_PLAIN && number == std::floor(number)) {
        out.append(std::to_string(static_cast<std::int64_t>(number))).append(".0");
    } else {
        out += library_text(number);
    }
}

void write_scalar(std::string& out, const std::string& text) {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, is_plain)) {
        out += '"';
        out += text;
        out += '"';
    } else {
        out += library_text(text);
    }
}

void write(std::string& out, const Value& value, std::optional<int> depth);

/// `depth` is nothing on one line.
template <class Items, class WriteItem>
void write_items(std::string& out, const Items& items, std::string_view brackets,
                 std::optional<int> depth, WriteItem write_item) {
    const auto new_line = [&](int indent) {
        out += '\n';
        out.append(static_cast<std::size_t>(indent) * 2, ' ');
    };
    out += brackets[0];
    for (const auto& item : items) {
        if (&item != &items.front()) {
            out += depth ? "," : ", ";
        }
        if (depth) {
            new_line(*depth + 1);
        }
        write_item(item, depth ? std::optional{*depth + 1} : std::nullopt);
    }
    if (depth && !items.empty()) {
        new_line(*depth);
    }
    out += brackets[1];
}

void write(std::string& out, const Value& value, std::optional<int> depth) {
    const auto write_list = [&](const Value::List& list) {
        const bool numbers =
            std::ranges::all_of(list, [](const Value& item) { return item.number().has_value(); });
        write_items(out, list, "[]", numbers ? std::nullopt : depth,
                    [&](const Value& item, std::optional<int> inner) { write(out, item, inner); });
    };
    const auto write_object = [&](const Value::Object& object) {
        write_items(out, object, "{}", depth, [&](const Entry& entry, std::optional<int> inner) {
            write_scalar(out, entry.key);
            out += ": ";
            write(out, entry.value, inner);
        });
    };
    std::visit(Overloaded{[&](std::monostate) { out += "null"; }, write_list, write_object,
                          [&](const auto& scalar) { write_scalar(out, scalar); }},
               value.data);
}

} // namespace

std::string to_json(const Value& value, JsonStyle style) {
    std::string out;
    write(out, value, style == JsonStyle::Indented ? std::optional{0} : std::nullopt);
    return out;
}

} // namespace blobber
