#include "base/json_layout.h"

#include "base/json.h"
#include "base/json_leniency.h"
#include "base/text.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr std::size_t INDENT_WIDTH = 2;
/// A list or an object that ends within this many columns stays on its line.
constexpr std::size_t LINE_WIDTH = 120;
/// So does a record of brief values inside a definition, such as a tile, up to this.
constexpr std::size_t RECORD_WIDTH = 200;
constexpr std::size_t RECORD_MARGIN = 3 * INDENT_WIDTH;
/// Values of up to BRIEF_SIZE share a line, which is filled to SHARED_WIDTH.
constexpr std::size_t BRIEF_SIZE = 36;
constexpr std::size_t SHARED_WIDTH = 100;

/// A member of an object or an item of a list.
struct Part {
    /// `"key": `, or nothing.
    std::string lead;
    const Value* value{};
};

std::vector<Part> parts_of(const Value& value) {
    std::vector<Part> parts;
    if (const auto* list = value.as<Value::List>()) {
        for (const Value& item : *list) {
            parts.push_back({{}, &item});
        }
    } else if (const auto* object = value.as<Value::Object>()) {
        for (const Entry& entry : *object) {
            parts.push_back({to_json({entry.key}) + ": ", &entry.value});
        }
    }
    return parts;
}

template <class... Kinds>
bool is_list_of(const Value& value) {
    const auto* list = value.as<Value::List>();
    return list != nullptr && std::ranges::all_of(*list, [](const Value& item) {
               return (std::holds_alternative<Kinds>(item.data) || ...);
           });
}

/// The rows of a picture only read as one when stacked. They are a list of text that is inside a
/// list, or that has rock in it.
bool is_rows(const Part& part) {
    const auto has_rock = [](const Value& row) {
        return row.as<std::string>()->find('#') != std::string::npos;
    };
    const auto* rows = part.value->as<Value::List>();
    return is_list_of<std::string>(*part.value) && !rows->empty() &&
           (part.lead.empty() || std::ranges::any_of(*rows, has_rock));
}

bool holds_rows(const Part& part) {
    return is_rows(part) || std::ranges::any_of(parts_of(*part.value), holds_rows);
}

bool is_brief(const Part& part) {
    const Value& value = *part.value;
    const bool plain = value.as<Value::List>() != nullptr
                           ? is_list_of<std::int64_t, double, std::string>(value)
                           : value.as<Value::Object>() == nullptr;
    return plain && !is_rows(part) && to_json(value).size() <= BRIEF_SIZE;
}

void lay_parts(std::string& out, const Value& value, std::size_t margin, bool stacked);

void lay(std::string& out, const Part& part, std::size_t margin) {
    const Value& value = *part.value;
    const std::vector<Part> parts = parts_of(value);
    const std::string line = to_json(value);
    const bool record = margin >= RECORD_MARGIN && value.as<Value::Object>() != nullptr &&
                        std::ranges::all_of(parts, is_brief);
    const bool fits =
        margin + part.lead.size() + line.size() <= (record ? RECORD_WIDTH : LINE_WIDTH);
    out += part.lead;
    if (parts.empty() || is_list_of<std::int64_t, double>(value) || (fits && !holds_rows(part))) {
        out += line;
    } else {
        lay_parts(out, value, margin, is_rows(part));
    }
}

/// Unless they are `stacked`, neighbours that are brief share lines.
void lay_parts(std::string& out, const Value& value, std::size_t margin, bool stacked) {
    const bool is_list = value.as<Value::List>() != nullptr;
    const std::size_t inner = margin + INDENT_WIDTH;
    out += is_list ? '[' : '{';
    std::string_view comma;
    bool after_brief = false;
    for (const Part& part : parts_of(value)) {
        const bool brief = !stacked && is_brief(part);
        out += std::exchange(comma, ",");
        const std::size_t column = out.size() - out.rfind('\n');
        if (std::exchange(after_brief, brief) && brief &&
            column + part.lead.size() + to_json(*part.value).size() < SHARED_WIDTH) {
            out += ' ' + part.lead + to_json(*part.value);
        } else {
            lay(out.append(1, '\n').append(inner, ' '), part, inner);
        }
    }
    out.append(1, '\n').append(margin, ' ').append(1, is_list ? ']' : '}');
}

} // namespace

std::string laid_out(const Value& value, std::string_view heading) {
    std::string out{heading};
    if (parts_of(value).empty()) {
        out += to_json(value);
    } else {
        lay_parts(out, value, 0, true);
    }
    return out + '\n';
}

Comments comments_in(std::string_view bytes) {
    const std::string text = plain_text(bytes);
    const std::string strict = strict_json(bytes); // Of the same length, with comments blanked out.
    const std::size_t start = std::min(strict.find_first_not_of(" \t\n\r"), strict.size());
    Comments comments;
    if (const std::size_t first = text.find('/'); first < start) {
        const std::size_t last = text.find_last_not_of(" \t\n", start - 1);
        comments.heading = text.substr(first, last + 1 - first) + '\n';
    }
    for (std::size_t at = start; at < text.size() && !comments.first_inner_line; ++at) {
        if (text[at] == '/' && strict[at] == ' ') {
            const std::string_view before{text.data(), at};
            comments.first_inner_line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
        }
    }
    return comments;
}

} // namespace blobber
