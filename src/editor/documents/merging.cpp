#include "editor/documents/merging.h"

#include "editor/documents/values.h"

#include <optional>
#include <tuple>

namespace blobber::editor {
namespace {

/// Null stands for a member that is absent.
bool agree(const Value* left, const Value* right) {
    return left != nullptr && right != nullptr ? same(*left, *right) : left == right;
}

std::optional<Value> merged(const Value* base, const Value* mine, const Value* theirs,
                            bool& clashed) {
    const auto copy = [](const Value* value) {
        return value != nullptr ? std::optional{*value} : std::nullopt;
    };
    const auto is_object = [](const Value* value) {
        return value != nullptr && value->as<Value::Object>() != nullptr;
    };
    if (agree(base, mine)) {
        return copy(theirs);
    }
    if (agree(base, theirs) || agree(mine, theirs)) {
        return copy(mine);
    }
    if (!is_object(mine) || !is_object(theirs)) {
        clashed = true;
        return copy(mine);
    }
    Value joined{Value::Object{}};
    const auto was = [&](const std::string& key) {
        return base != nullptr ? base->find(key) : nullptr;
    };
    // A level's rows mean nothing apart from the legend and the terrain that they were drawn with.
    bool ground_clashed = false;
    std::ignore =
        merged(was("layers"), mine->find("layers"), theirs->find("layers"), ground_clashed);
    const auto join = [&](const std::string& key) {
        if (auto value = ground_clashed && (key == "legend" || key == "terrain")
                             ? copy(mine->find(key))
                             : merged(was(key), mine->find(key), theirs->find(key), clashed)) {
            joined[key] = std::move(*value);
        }
    };
    for (const Entry& entry : entries_of(*theirs)) {
        join(entry.key);
    }
    for (const Entry& entry : entries_of(*mine)) {
        if (theirs->find(entry.key) == nullptr) {
            join(entry.key);
        }
    }
    return joined;
}

} // namespace

Merged merge(const Value& base, const Value& mine, const Value& theirs) {
    Merged result;
    result.value = *merged(&base, &mine, &theirs, result.clashed);
    return result;
}

} // namespace blobber::editor
