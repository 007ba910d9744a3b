#include "base/repeated_keys.h"

#include <fmt/core.h>

#include <map>

namespace blobber {
namespace {

/// Up to so many keys, comparing each pair is quicker than sorting them.
constexpr std::size_t FEW_KEYS = 48;

bool may_repeat(const Value::Object& object) {
    if (object.size() > FEW_KEYS) {
        return true;
    }
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        for (auto earlier = object.begin(); earlier != entry; ++earlier) {
            if (earlier->key == entry->key) {
                return true;
            }
        }
    }
    return false;
}

void report_repeats(const Value::Object& object, Faults& faults) {
    std::map<std::string_view, int> lines;
    for (const Entry& entry : object) {
        if (const auto [first, is_new] = lines.emplace(entry.key, entry.position.line); !is_new) {
            faults.push_back({{},
                              entry.position,
                              fmt::format("the key \"{}\" is given twice; the first is on line {}",
                                          entry.key, first->second)});
        }
    }
}

} // namespace

void find_repeated_keys(const Value& value, Faults& faults) {
    if (const auto* list = value.as<Value::List>()) {
        for (const Value& item : *list) {
            find_repeated_keys(item, faults);
        }
    } else if (const auto* object = value.as<Value::Object>()) {
        if (may_repeat(*object)) {
            report_repeats(*object, faults);
        }
        for (const Entry& entry : *object) {
            find_repeated_keys(entry.value, faults);
        }
    }
}

} // namespace blobber
