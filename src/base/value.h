// A JSON document as plain data that remembers where each part was written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace blobber {

/// Counted from 1; zero for a value that no file gave.
struct Position {
    int line{};
    int column{};
};

/// Something wrong in a file.
struct Fault {
    std::string file;
    Position position;
    std::string cause;

    /// `FILE:LINE:COLUMN: cause`
    [[nodiscard]] std::string text() const;
};
using Faults = std::vector<Fault>;

struct Entry;

struct Value {
    using List = std::vector<Value>;
    /// In the order written.
    using Object = std::vector<Entry>;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Object> data;
    Position position;

    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&data);
    }

    /// Whole or not; nothing for any other kind.
    [[nodiscard]] std::optional<double> number() const {
        if (const auto* whole = as<std::int64_t>()) {
            return static_cast<double>(*whole);
        }
        const auto* real = as<double>();
        return real != nullptr ? std::optional{*real} : std::nullopt;
    }

    /// The member of an object, or null.
    [[nodiscard]] const Value* find(std::string_view key) const;
    /// Follows a path such as `party/members/0`; null where it leads nowhere.
    [[nodiscard]] const Value* follow(std::string_view path) const;
    /// The member, added if it is absent. Anything but an object becomes an empty one first.
    Value& operator[](std::string_view key);
    /// Appends. Anything but a list becomes an empty one first.
    Value& append(Value item);
    /// "a list", "text" and so on, for messages.
    [[nodiscard]] std::string_view kind_name() const;
};

struct Entry {
    std::string key;
    Value value;
    /// Of the key.
    Position position;
};

} // namespace blobber
