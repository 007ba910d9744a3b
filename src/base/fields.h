// Field descriptions. A type has one `describe(Fields&, T&)`, which names each field with its
// limits and help; loading, saving, hashing and the manual are all visitors of that description.
#pragma once

#include "base/dice.h"
#include "base/geometry.h"
#include "base/id.h"
#include "base/ticks.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <variant>
#include <vector>

namespace blobber {

enum class Unit : std::uint8_t { None, Seconds, Metres, MetresPerSecond, Degrees, Percent };

/// What a number may be. Ticks are written as seconds under Unit::Seconds, and as a count
/// otherwise.
struct Limits {
    double min = -1e15;
    double max = 1e15;
    Unit unit = Unit::None;
};

constexpr Limits seconds(double min = 0, double max = 3600) {
    return {min, max, Unit::Seconds};
}
constexpr Limits metres(double min = 0, double max = 1000) {
    return {min, max, Unit::Metres};
}
inline constexpr Limits COORDINATE = metres(-10000, 10000);
inline constexpr Limits ANGLE{-360, 360, Unit::Degrees};
inline constexpr Limits SPEED{0, 200, Unit::MetresPerSecond};
inline constexpr Limits COUNT{0, 1e9};

struct Field {
    std::string_view name;
    std::string_view help;
    Limits limits;
    bool required = false;
};

/// A visitor of descriptions. Only one that is `loading()` may change the values that it is shown.
class Fields {
public:
    Fields() = default;
    Fields(const Fields&) = delete;
    Fields& operator=(const Fields&) = delete;
    virtual ~Fields() = default;

    /// A field that a file must give.
    template <class T>
    void required(std::string_view name, T& value, std::string_view help, Limits limits = {});
    /// A field that keeps its present value when a file leaves it out.
    template <class T>
    void optional(std::string_view name, T& value, std::string_view help, Limits limits = {});

    [[nodiscard]] virtual bool loading() const = 0;
    /// True for a visitor that wants to be shown every alternative of a variant.
    [[nodiscard]] virtual bool surveying() const { return false; }
    /// Reports that the value being visited is wrong.
    virtual void fault(std::string_view /*cause*/) {}

    virtual void boolean(bool& value) = 0;
    virtual void integer(std::int64_t& value, const Limits& limits) = 0;
    virtual void real(double& value, const Limits& limits) = 0;
    /// `refers_to` is the table that the text is an id of, if any.
    virtual void text(std::string& value, std::string_view refers_to) = 0;
    virtual void choice(std::size_t& index, std::span<const std::string_view> names) = 0;
    /// Whether a value that may be null is there.
    virtual bool present(bool is_present) = 0;
    /// Each of these three is told what the value holds now, and answers what it is to hold.
    virtual std::size_t list(std::size_t size) = 0;
    virtual std::vector<std::string> table(std::vector<std::string> keys,
                                           std::string_view refers_to) = 0;
    /// False skips the record. `end_record` follows only true.
    virtual bool begin_record(const std::type_info& type) = 0;
    virtual void end_record() {}
    /// Steps down to a part of the value; `leave` steps back up. False skips the field.
    virtual bool enter_field(const Field& field) = 0;
    virtual void enter_item(std::size_t index) = 0;
    virtual void enter_entry(const std::string& key, std::size_t index) = 0;
    virtual void leave() = 0;

private:
    template <class T>
    void field(const Field& about, T& value);
};

void visit_value(Fields& fields, bool& value, const Limits& limits);
void visit_value(Fields& fields, int& value, const Limits& limits);
void visit_value(Fields& fields, std::int64_t& value, const Limits& limits);
/// Written as hexadecimal text, since other tools would round so large a number.
void visit_value(Fields& fields, std::uint64_t& value, const Limits& limits);
void visit_value(Fields& fields, float& value, const Limits& limits);
void visit_value(Fields& fields, double& value, const Limits& limits);
void visit_value(Fields& fields, std::string& value, const Limits& limits);
void visit_value(Fields& fields, Ticks& value, const Limits& limits);
void visit_value(Fields& fields, Roll& value, const Limits& limits);
void visit_value(Fields& fields, Dice& value, const Limits& limits);

template <KindName Kind>
void visit_value(Fields& fields, Id<Kind>& id, const Limits& /*limits*/) {
    fields.text(id.text, Id<Kind>::KIND);
}

/// An enum is described by `names_of(Enum)`, which gives its words in order.
template <class Enum>
    requires requires(Enum value) { names_of(value); }
void visit_value(Fields& fields, Enum& value, const Limits& /*limits*/) {
    auto index = static_cast<std::size_t>(value);
    fields.choice(index, names_of(value));
    if (fields.loading()) {
        value = static_cast<Enum>(index);
    }
}

template <class Record>
    requires requires(Fields& fields, Record& record) { describe(fields, record); }
void visit_value(Fields& fields, Record& record, const Limits& /*limits*/) {
    if (fields.begin_record(typeid(Record))) {
        describe(fields, record);
        fields.end_record();
    }
}

template <glm::length_t Size, class Number>
void visit_value(Fields& fields, glm::vec<Size, Number>& vector, const Limits& limits) {
    if (fields.list(Size) != Size) {
        fields.fault("expected a list of " + std::to_string(Size) + " numbers");
        return;
    }
    for (glm::length_t index = 0; index < Size; ++index) {
        fields.enter_item(index);
        visit_value(fields, vector[index], limits);
        fields.leave();
    }
}

template <class T>
void visit_value(Fields& fields, std::optional<T>& value, const Limits& limits) {
    if (fields.present(value.has_value())) {
        visit_value(fields, value ? *value : value.emplace(), limits);
    } else if (fields.loading()) {
        value.reset();
    }
}

template <class T>
void visit_value(Fields& fields, std::vector<T>& list, const Limits& limits) {
    const std::size_t size = fields.list(list.size());
    if (fields.loading()) {
        list.clear();
        list.resize(size);
    }
    for (std::size_t index = 0; index < size; ++index) {
        fields.enter_item(index);
        visit_value(fields, list[index], limits);
        fields.leave();
    }
}

/// Keys are plain names, or Ids that must exist in their table.
template <class Key, class T>
void visit_value(Fields& fields, std::map<Key, T>& table, const Limits& limits) {
    std::vector<std::string> keys;
    keys.reserve(table.size());
    std::string_view refers_to;
    if constexpr (std::same_as<Key, std::string>) {
        for (const auto& entry : table) {
            keys.push_back(entry.first);
        }
    } else {
        refers_to = Key::KIND;
        for (const auto& entry : table) {
            keys.push_back(entry.first.text);
        }
    }
    keys = fields.table(std::move(keys), refers_to);
    if (fields.loading()) {
        table.clear();
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        fields.enter_entry(keys[index], index);
        visit_value(fields, table[Key{keys[index]}], limits);
        fields.leave();
    }
}

/// A variant is a record whose `kind` field holds its alternative's KIND.
template <class... Cases>
void visit_value(Fields& fields, std::variant<Cases...>& variant, const Limits& limits) {
    static constexpr std::array<std::string_view, sizeof...(Cases)> KINDS{Cases::KIND...};
    if (!fields.begin_record(typeid(variant))) {
        return;
    }
    std::size_t index = fields.loading() ? KINDS.size() : variant.index();
    if (fields.enter_field({"kind", "Which of these it is.", {}, true})) {
        fields.choice(index, KINDS);
        fields.leave();
    }
    const auto survey = [&](auto sample) {
        fields.enter_entry(std::string{decltype(sample)::KIND}, 0);
        visit_value(fields, sample, limits);
        fields.leave();
    };
    if (fields.surveying()) {
        (survey(Cases{}), ...);
    } else if (index == KINDS.size()) {
        fields.table({}, {}); // With no known kind, the other keys cannot be judged.
    } else {
        if (fields.loading()) {
            std::size_t place = 0;
            ((place++ == index ? void(variant.template emplace<Cases>()) : void()), ...);
        }
        std::visit([&](auto& chosen) { describe(fields, chosen); }, variant);
    }
    fields.end_record();
}

template <class T>
void Fields::field(const Field& about, T& value) {
    if (enter_field(about)) {
        visit_value(*this, value, about.limits);
        leave();
    }
}

template <class T>
void Fields::required(std::string_view name, T& value, std::string_view help, Limits limits) {
    field({name, help, limits, true}, value);
}

template <class T>
void Fields::optional(std::string_view name, T& value, std::string_view help, Limits limits) {
    field({name, help, limits, false}, value);
}

} // namespace blobber
