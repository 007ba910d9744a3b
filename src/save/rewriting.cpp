#include "save/rewriting.h"

#include "base/json.h"

#include <algorithm>

namespace blobber::rewriting {
namespace {

/// `key` is a member's, or `*`.
std::vector<Value*> children(Value& value, std::string_view key) {
    std::vector<Value*> found;
    if (auto* object = std::get_if<Value::Object>(&value.data)) {
        for (Entry& entry : *object) {
            if (key == "*" || key == entry.key) {
                found.push_back(&entry.value);
            }
        }
    } else if (auto* list = std::get_if<Value::List>(&value.data); list != nullptr && key == "*") {
        for (Value& item : *list) {
            found.push_back(&item);
        }
    }
    return found;
}

void forget_positions(Value& value) {
    value.position = {};
    for (Value* child : children(value, "*")) {
        forget_positions(*child);
    }
}

} // namespace

Value literal(std::string_view json) {
    Value value = parse_json(json, {}).value();
    forget_positions(value);
    return value;
}

const Value& at(const Value& value, std::string_view path) {
    static const Value nothing;
    const Value* found = value.follow(path);
    return found != nullptr ? *found : nothing;
}

std::string text_of(const Value& value) {
    const auto* text = value.as<std::string>();
    return text != nullptr ? *text : "";
}

std::int64_t number_of(const Value& value) {
    constexpr double MOST = 1e15;
    return static_cast<std::int64_t>(std::clamp(value.number().value_or(0), -MOST, MOST));
}

Value take(Value& object, std::string_view key) {
    Value taken;
    if (auto* members = std::get_if<Value::Object>(&object.data)) {
        if (const auto found = std::ranges::find(*members, key, &Entry::key);
            found != members->end()) {
            taken = std::move(found->value);
            members->erase(found);
        }
    }
    return taken;
}

void add(Value& object, const Value& more) {
    const auto* members = more.as<Value::Object>();
    if (members != nullptr && object.as<Value::Object>() != nullptr) {
        for (const Entry& entry : *members) {
            object[entry.key] = entry.value;
        }
    }
}

std::vector<Value*> all(Value& value, std::string_view path) {
    std::vector<Value*> found{&value};
    while (!path.empty()) {
        const std::string_view key = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(path.size(), key.size() + 1));
        for (Value* parent : std::exchange(found, {})) {
            std::ranges::copy(children(*parent, key), std::back_inserter(found));
        }
    }
    return found;
}

void add_to_all(Value& value, std::string_view path, const Value& more) {
    for (Value* part : all(value, path)) {
        add(*part, more);
    }
}

} // namespace blobber::rewriting
