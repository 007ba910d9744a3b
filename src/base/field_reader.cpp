#include "base/field_reader.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace blobber {
namespace {

/// More than any but a few records have.
constexpr std::size_t ROOM_FOR_FIELDS = 40;

/// How to turn a value into the T that was expected, where the slip is a common one.
template <class T>
std::string_view advice_on(const Value& value) {
    const auto* text = value.as<std::string>();
    if (std::same_as<T, Value::List> && value.as<std::monostate>() == nullptr) {
        return "; put it in [ ]";
    }
    if (std::same_as<T, std::string> && value.number()) {
        return "; put it in quotes";
    }
    if (text != nullptr && !text->empty()) {
        const bool digits = text->find_first_not_of("-0123456789.") == std::string::npos;
        const bool keyword = lower_case(*text) == "true" || lower_case(*text) == "false";
        if ((std::same_as<T, double> && digits) || (std::same_as<T, bool> && keyword)) {
            return "; leave out the quotes";
        }
    }
    return "";
}

} // namespace

FieldReader::FieldReader(const Value& source, std::string file, Findings& findings)
    : frames_{{&source}}, file_{std::move(file)}, findings_{findings} {}

void FieldReader::fault(std::string_view cause) {
    Frame& frame = frames_.back();
    if (std::exchange(frame.at_fault, true)) {
        return;
    }
    findings_.faults.push_back(
        {file_, here().position,
         fmt::format("{}{}{}", frame.name, frame.name.empty() ? "" : ": ", cause)});
}

template <class T>
const T* FieldReader::expect(std::string_view what) {
    const T* found = here().as<T>();
    if (found == nullptr) {
        fault(fmt::format("expected {}, not {}{}", what, here().kind_name(), advice_on<T>(here())));
    }
    return found;
}

std::optional<double> FieldReader::number(const Limits& limits) {
    const std::optional<double> value = here().number();
    if (!value) {
        expect<double>("a number");
    } else if (*value < limits.min || *value > limits.max) {
        fault(fmt::format("{} is outside {} to {}", *value, limits.min, limits.max));
        return std::nullopt;
    }
    return value;
}

void FieldReader::boolean(bool& value) {
    if (const auto* found = expect<bool>("true or false")) {
        value = *found;
    }
}

void FieldReader::integer(std::int64_t& value, const Limits& limits) {
    const std::optional<double> found = number(limits);
    if (found && *found != std::floor(*found)) {
        fault(fmt::format("expected a whole number, not {}", *found));
    } else if (found) {
        value = static_cast<std::int64_t>(*found);
    }
}

void FieldReader::real(double& value, const Limits& limits) {
    value = number(limits).value_or(value);
}

void FieldReader::text(std::string& value, std::string_view refers_to) {
    if (const auto* found = expect<std::string>("text")) {
        value = renamed(refers_to, *found);
        if (!refers_to.empty() && (!value.empty() || frames_.back().required)) {
            findings_.references.push_back({std::string{refers_to}, value, file_, here().position});
        }
    }
}

void FieldReader::choice(std::size_t& index, std::span<const std::string_view> names) {
    const auto* word = expect<std::string>("text");
    if (word == nullptr) {
        return;
    }
    if (const auto found = std::ranges::find(names, lower_case(*word)); found != names.end()) {
        index = static_cast<std::size_t>(found - names.begin());
    } else {
        fault(fmt::format("\"{}\" is not one of {}{}", *word, fmt::join(names, ", "),
                          suggestion(*word, names)));
    }
}

bool FieldReader::present(bool /*is_present*/) {
    return here().as<std::monostate>() == nullptr;
}

std::size_t FieldReader::list(std::size_t /*size*/) {
    const auto* found = expect<Value::List>("a list");
    return found != nullptr ? found->size() : 0;
}

std::vector<std::string> FieldReader::table(std::vector<std::string> keys,
                                            std::string_view refers_to) {
    keys.clear();
    if (const auto* object = expect<Value::Object>("an object")) {
        frames_.back().in_order = static_cast<int>(object->size());
        keys.reserve(object->size());
        for (const Entry& entry : *object) {
            keys.push_back(renamed(refers_to, entry.key));
            if (!refers_to.empty()) {
                findings_.references.push_back(
                    {std::string{refers_to}, keys.back(), file_, entry.position});
            }
        }
    }
    return keys;
}

bool FieldReader::begin_record(const std::type_info& /*type*/) {
    frames_.back().known.reserve(ROOM_FOR_FIELDS);
    return expect<Value::Object>("an object") != nullptr;
}

void FieldReader::end_record() {
    const std::vector<std::string_view>& known = frames_.back().known;
    const std::span<const Entry> entries = *here().as<Value::Object>();
    for (const Entry& entry : entries.subspan(frames_.back().in_order)) {
        if (std::ranges::find(known, entry.key) == known.end()) {
            findings_.faults.push_back(
                {file_, entry.position,
                 fmt::format("unknown key \"{}\"{}", entry.key, suggestion(entry.key, known))});
        }
    }
}

bool FieldReader::enter_field(const Field& field) {
    Frame& frame = frames_.back();
    frame.known.push_back(field.name);
    const Value::Object& entries = *here().as<Value::Object>();
    const bool is_next =
        frame.in_order < std::ssize(entries) && entries[frame.in_order].key == field.name;
    const Value* found = is_next ? &entries[frame.in_order++].value : here().find(field.name);
    if (found != nullptr) {
        frames_.push_back({found, field.name, field.required});
    } else if (field.required) {
        findings_.faults.push_back(
            {file_, here().position, fmt::format("the key \"{}\" is missing", field.name)});
    }
    return found != nullptr;
}

void FieldReader::enter_item(std::size_t index) {
    frames_.push_back({&(*here().as<Value::List>())[index], frames_.back().name, true});
}

void FieldReader::enter_entry(const std::string& /*key*/, std::size_t index) {
    const Entry& entry = (*here().as<Value::Object>())[index];
    frames_.push_back({&entry.value, entry.key, true});
}

void FieldReader::leave() {
    frames_.pop_back();
}

} // namespace blobber
