#include "editor/documents/splices.h"

#include "editor/documents/values.h"

namespace blobber::editor {
namespace {

const Value& value_in(const Value& item) {
    return item;
}
const Value& value_in(const Entry& entry) {
    return entry.value;
}
bool same_key(const Value& /*left*/, const Value& /*right*/) {
    return true;
}
bool same_key(const Entry& left, const Entry& right) {
    return left.key == right.key;
}

void compare(const Value& before, const Value& after, std::vector<std::size_t>& path,
             Splices& splices);

template <class Part>
void compare_parts(std::span<const Part> before, std::span<const Part> after,
                   std::vector<std::size_t>& path, Splices& splices) {
    const auto alike = [](const Part& left, const Part& right) {
        return same_key(left, right) && same(value_in(left), value_in(right));
    };
    if (std::ranges::equal(before, after, [](auto& l, auto& r) { return same_key(l, r); })) {
        for (std::size_t index = 0; index < before.size(); ++index) {
            path.push_back(index);
            compare(value_in(before[index]), value_in(after[index]), path, splices);
            path.pop_back();
        }
        return;
    }
    std::size_t first = 0;
    for (; !before.empty() && !after.empty() && alike(before.front(), after.front()); ++first) {
        before = before.subspan(1);
        after = after.subspan(1);
    }
    while (!before.empty() && !after.empty() && alike(before.back(), after.back())) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    splices.push_back({path,
                       first,
                       {std::vector<Part>(before.begin(), before.end())},
                       {std::vector<Part>(after.begin(), after.end())}});
}

void compare(const Value& before, const Value& after, std::vector<std::size_t>& path,
             Splices& splices) {
    if (before.as<Value::List>() != nullptr && after.as<Value::List>() != nullptr) {
        compare_parts<Value>(items_of(before), items_of(after), path, splices);
    } else if (before.as<Value::Object>() != nullptr && after.as<Value::Object>() != nullptr) {
        compare_parts<Entry>(entries_of(before), entries_of(after), path, splices);
    } else if (!same(before, after)) {
        splices.push_back({path, {}, before, after});
    }
}

template <class Parts>
void replace_run(Parts& parts, std::size_t first, std::size_t count, const Parts& with) {
    const auto from = parts.begin() + static_cast<std::ptrdiff_t>(first);
    parts.insert(parts.erase(from, from + static_cast<std::ptrdiff_t>(count)), with.begin(),
                 with.end());
}

/// No splice lies inside another or moves one, so they may be played in any order.
void play(Value& root, const Splice& splice, const Value& from, const Value& to) {
    Value* value = &root;
    for (const std::size_t index : splice.path) {
        value = value->as<Value::List>() != nullptr ? &as_list(*value).at(index)
                                                    : &as_object(*value).at(index).value;
    }
    if (!splice.first) {
        *value = to;
    } else if (value->as<Value::List>() != nullptr) {
        replace_run(as_list(*value), *splice.first, items_of(from).size(), items_of(to));
    } else {
        replace_run(as_object(*value), *splice.first, entries_of(from).size(), entries_of(to));
    }
}

} // namespace

Splices difference(const Value& before, const Value& after) {
    Splices splices;
    std::vector<std::size_t> path;
    compare(before, after, path, splices);
    return splices;
}

void play_forward(Value& value, const Splices& splices) {
    for (const Splice& splice : splices) {
        play(value, splice, splice.before, splice.after);
    }
}

void play_back(Value& value, const Splices& splices) {
    for (const Splice& splice : splices) {
        play(value, splice, splice.after, splice.before);
    }
}

} // namespace blobber::editor
