#include "content/clocks/unchanged.h"

#include "base/text.h"
#include "content/clocks/names.h"
#include "content/clocks/strict_reading.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::clocks {
namespace {

constexpr std::string_view UNCHANGED_KEY = "unchanged";
constexpr std::array<std::string_view, 2> UNCHANGED_FIELDS{"modes", "values"};

/// Takes the items that fit, and answers whether it is a list of one or more that all do.
template <class Fits>
bool read_list(const Value* list, Fits fits, std::set<std::string>& taken) {
    const auto* items = list != nullptr ? list->as<Value::List>() : nullptr;
    if (items == nullptr) {
        return false;
    }
    bool sound = !items->empty();
    for (const Value& item : *items) {
        if (const auto* text = item.as<std::string>(); text != nullptr && fits(*text)) {
            taken.insert(*text);
        } else {
            sound = false;
        }
    }
    return sound;
}

} // namespace

std::optional<Unchanged> read_unchanged(std::string_view test, const Place& fence,
                                        FindingList& findings) {
    const auto malformed = [&](std::string why) {
        findings.add(Code::UnchangedShape, fence, std::move(why));
    };
    const tl::expected<Value, Fault> parsed = parse_strictly(test);
    // A broken test is another checker's business, unless a promise would be lost with it.
    if (!parsed && test.find(UNCHANGED_KEY) != std::string_view::npos) {
        malformed(fmt::format("the test cannot be read; line {}: {}",
                              fence.line + parsed.error().position.line, parsed.error().cause));
    }
    const Value* value = parsed ? parsed->find(UNCHANGED_KEY) : nullptr;
    if (value == nullptr) {
        return std::nullopt;
    }
    const auto* fields = value->as<Value::Object>();
    if (fields == nullptr) {
        malformed(fmt::format("\"unchanged\" must be an object, not {}", value->kind_name()));
        return std::nullopt;
    }
    for (const Entry& field : *fields) {
        if (std::ranges::count(UNCHANGED_FIELDS, field.key) == 0) {
            malformed(fmt::format("\"unchanged\" has the unknown field {}{}", in_quotes(field.key),
                                  suggestion(field.key, UNCHANGED_FIELDS)));
        }
    }
    Unchanged unchanged{.chapter = fence.file, .line = fence.line};
    const auto says_something = [](std::string_view mode) { return !mode.empty(); };
    if (!read_list(value->find("modes"), says_something, unchanged.modes)) {
        malformed(R"("unchanged" needs "modes" to be a list of one or more modes)");
    }
    if (!read_list(value->find("values"), is_runtime_value, unchanged.values)) {
        malformed(R"("unchanged" needs "values" to be a list of one or more runtime.NAME)");
    }
    return unchanged;
}

} // namespace blobber::clocks
