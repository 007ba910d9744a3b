#include "base/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace blobber {
namespace {

const Value* item_named(const Value::List& list, std::string_view number) {
    std::size_t index = 0;
    const char* end = number.data() + number.size();
    const auto [stop, error] = std::from_chars(number.data(), end, index);
    return error == std::errc{} && stop == end && index < list.size() ? &list[index] : nullptr;
}

} // namespace

std::string Fault::text() const {
    if (position.line == 0) {
        return fmt::format("{}: {}", file, cause);
    }
    return fmt::format("{}:{}:{}: {}", file, position.line, position.column, cause);
}

const Value* Value::find(std::string_view key) const {
    const auto* object = as<Object>();
    if (object == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(*object, key, &Entry::key);
    return found == object->end() ? nullptr : &found->value;
}

const Value* Value::follow(std::string_view path) const {
    const Value* value = this;
    while (value != nullptr && !path.empty()) {
        const std::string_view key = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(path.size(), key.size() + 1));
        if (!key.empty()) {
            const auto* list = value->as<List>();
            value = list != nullptr ? item_named(*list, key) : value->find(key);
        }
    }
    return value;
}

Value& Value::operator[](std::string_view key) {
    auto& object = as<Object>() != nullptr ? std::get<Object>(data) : data.emplace<Object>();
    const auto found = std::ranges::find(object, key, &Entry::key);
    return found != object.end() ? found->value
                                 : object.emplace_back(Entry{std::string{key}, {}}).value;
}

Value& Value::append(Value item) {
    auto& list = as<List>() != nullptr ? std::get<List>(data) : data.emplace<List>();
    return list.emplace_back(std::move(item));
}

std::string_view Value::kind_name() const {
    static constexpr std::array<std::string_view, 7> NAMES{
        "null", "true or false", "a number", "a number", "text", "a list", "an object"};
    return NAMES.at(data.index());
}

} // namespace blobber
