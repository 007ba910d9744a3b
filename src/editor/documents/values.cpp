#include "editor/documents/values.h"

#include "base/text.h"
#include "generate/values.h"

#include <algorithm>
#include <cctype>

namespace blobber::editor {
namespace {

template <class T>
const T& or_empty(const Value& value) {
    static const T empty{};
    return value.as<T>() != nullptr ? *value.as<T>() : empty;
}

template <class T>
T& made(Value& value) {
    return value.as<T>() != nullptr ? std::get<T>(value.data) : value.data.emplace<T>();
}

} // namespace

std::string text_of(const Path& path) {
    std::string text;
    for (const std::string& step : path) {
        text += (&step == &path.front() ? "" : "/") + step;
    }
    return text;
}

Path operator/(Path path, std::string step) {
    path.push_back(std::move(step));
    return path;
}

bool same(const Value& left, const Value& right) {
    const auto same_entry = [](const Entry& one, const Entry& other) {
        return one.key == other.key && same(one.value, other.value);
    };
    const auto equals_right = [&]<class T>(const T& mine) {
        const T& theirs = std::get<T>(right.data);
        if constexpr (std::same_as<T, Value::List>) {
            return std::ranges::equal(mine, theirs, same);
        } else if constexpr (std::same_as<T, Value::Object>) {
            return std::ranges::equal(mine, theirs, same_entry);
        } else {
            return mine == theirs;
        }
    };
    return left.data.index() == right.data.index() && std::visit(equals_right, left.data);
}

const Value* reach(const Value& value, std::span<const std::string> path) {
    if (path.empty()) {
        return &value;
    }
    const Value* next =
        value.as<Value::List>() != nullptr ? value.follow(path.front()) : value.find(path.front());
    return next != nullptr ? reach(*next, path.subspan(1)) : nullptr;
}

Value* reach(Value& value, std::span<const std::string> path) {
    return const_cast<Value*>(reach(std::as_const(value), path));
}

const Value& member(const Value& object, std::string_view key) {
    static const Value nothing;
    const Value* found = object.find(key);
    return found != nullptr ? *found : nothing;
}

const Value::List& items_of(const Value& list) {
    return or_empty<Value::List>(list);
}

const Value::Object& entries_of(const Value& object) {
    return or_empty<Value::Object>(object);
}

const std::string& text_at(const Value& object, std::string_view key) {
    return or_empty<std::string>(member(object, key));
}

double number_of(const Value& value) {
    return or_empty<double>(value) + static_cast<double>(or_empty<std::int64_t>(value));
}

Vec3 point_of(const Value& value) {
    const Value::List& numbers = items_of(value);
    return numbers.size() == 3
               ? Vec3{number_of(numbers[0]), number_of(numbers[1]), number_of(numbers[2])}
               : Vec3{};
}

Value::List& as_list(Value& value) {
    return made<Value::List>(value);
}

Value::Object& as_object(Value& value) {
    return made<Value::Object>(value);
}

Value text_value(std::string_view text) {
    return {std::string{text}};
}

Value exact_value(double number) {
    return number == std::floor(number) ? Value{static_cast<std::int64_t>(number)} : Value{number};
}

Value point_value(Vec3 point) {
    return generate::numbers_value({point.x, point.y, point.z});
}

Value record(std::initializer_list<std::pair<std::string_view, Value>> members) {
    Value object{Value::Object{}};
    for (const auto& [key, value] : members) {
        object[key] = value;
    }
    return object;
}

void remove_at(Value& value, const Path& path) {
    const Value* doomed = reach(value, path);
    if (doomed == nullptr || path.empty()) {
        return;
    }
    Value& parent = *reach(value, std::span{path}.first(path.size() - 1));
    if (auto* list = std::get_if<Value::List>(&parent.data)) {
        list->erase(list->begin() + (doomed - list->data()));
    } else {
        generate::erase_key(parent, path.back());
    }
}

std::string id_from(std::string_view name, std::string_view fallback) {
    std::string id;
    bool gap = false;
    for (const char letter : lower_case(name)) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
            id += (std::exchange(gap, false) && !id.empty() ? "-" : "") + std::string{letter};
        } else {
            gap = gap || letter != '\'';
        }
    }
    constexpr std::size_t LONGEST_ID = 60; // A level's id names its file.
    return id.empty() ? std::string{fallback} : id.substr(0, LONGEST_ID);
}

std::string in_words(std::string_view id) {
    std::string words{id};
    std::ranges::replace_if(
        words, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    if (!words.empty()) {
        words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
    }
    return words;
}

} // namespace blobber::editor
