#include "generate/level_text.h"

#include "base/json.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr std::size_t LONGEST_LINE = 160;
constexpr std::string_view INDENT = "  ";

bool holds_parts(const Value& value) {
    return value.as<Value::List>() != nullptr || value.as<Value::Object>() != nullptr;
}

/// The outermost `opened` lists and objects get a line for each part, however short they are.
void write_value(std::string& out, const Value& value, const std::string& margin, int opened) {
    const auto* list = value.as<Value::List>();
    const auto* object = value.as<Value::Object>();
    const std::string line = to_json(value);
    const bool nests =
        (list != nullptr && std::ranges::any_of(*list, holds_parts)) ||
        (object != nullptr && std::ranges::any_of(*object, holds_parts, &Entry::value));
    if (!holds_parts(value) || (opened <= 0 && (!nests || line.size() <= LONGEST_LINE))) {
        out += line;
        return;
    }
    const std::string inner = margin + std::string{INDENT};
    const std::size_t count = list != nullptr ? list->size() : object->size();
    out += line.front();
    for (std::size_t index = 0; index < count; ++index) {
        out += (index == 0 ? "\n" : ",\n") + inner;
        if (list != nullptr) {
            write_value(out, (*list)[index], inner, opened - 1);
        } else {
            const Entry& entry = (*object)[index];
            out += to_json({entry.key}) + ": ";
            write_value(out, entry.value, inner, entry.key == "layers" ? 2 : opened - 1);
        }
    }
    out += "\n" + margin + line.back();
}

} // namespace

std::string level_text(const std::string& id, const Value& level, std::string_view origin) {
    std::string out = "// Made from " + std::string{origin} + " by `blobber generate`.\n{\n";
    out += std::string{INDENT} + to_json({id}) + ": ";
    write_value(out, level, std::string{INDENT}, 1);
    return out + "\n}\n";
}

std::string sketch_text(const Value& sketch) {
    std::string out;
    write_value(out, sketch, {}, 1);
    return out + "\n";
}

} // namespace blobber::generate
