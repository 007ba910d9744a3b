#include "editor/schema/wording.h"

#include "base/json.h"

#include <fmt/format.h>

namespace blobber::editor {
namespace {

/// Limits wider than this are not worth telling.
constexpr double WIDEST_TOLD = 1e5;

std::string record_summary(const Catalogue& catalogue, const Schema& record, const Value& value) {
    std::vector<std::string> parts;
    for (const Schema& field : record.parts) {
        const Value* given = value.find(field.name);
        if (given == nullptr) {
            continue;
        }
        const std::string words = summary(catalogue, field, *given);
        if (const auto* truth = given->as<bool>()) {
            if (field.name != "is") {
                parts.push_back((*truth ? "" : "not ") + field.name);
            }
        } else if (!words.empty()) {
            const bool plain = field.required || given->as<std::string>() != nullptr;
            parts.push_back(plain ? words : field.name + ' ' + words);
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

std::string summary(const Catalogue& catalogue, const Schema& schema, const Value& value) {
    const Schema* record = schema.record_for(value);
    if (const auto* text = value.as<std::string>()) {
        return schema.refers_to.empty() ? *text : catalogue.option(schema.refers_to, *text).name;
    }
    if (schema.kind == Schema::Kind::Record) {
        return record_summary(catalogue, schema, value);
    }
    if (schema.kind == Schema::Kind::Variant && record != nullptr) {
        const std::string rest = record_summary(catalogue, *record, value);
        const bool denied = same(member(value, "is"), {false});
        return in_words((denied ? "not " : "") + record->name) + (rest.empty() ? "" : ": ") + rest;
    }
    std::vector<std::string> parts;
    if (schema.kind == Schema::Kind::List) {
        for (const Value& item : items_of(value)) {
            parts.push_back(summary(catalogue, schema.parts.front(), item));
        }
    } else if (schema.kind == Schema::Kind::Table) {
        for (const Entry& entry : entries_of(value)) {
            parts.push_back(catalogue.option(schema.refers_to, entry.key).name);
        }
    } else {
        return to_json(value) + std::string{unit_sign(schema.limits.unit)};
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

std::string one_of_kind(const std::string& kind) {
    static const std::map<std::string, std::string> irregular{
        {"classes", "class"}, {"heroes", "hero"}, {"loot", "loot table"}, {"people", "person"}};
    return irregular.contains(kind) ? irregular.at(kind)
                                    : kind.substr(0, kind.size() - (kind.ends_with('s') ? 1 : 0));
}

std::string_view unit_sign(Unit unit) {
    static constexpr std::array<std::string_view, 6> SIGNS{"", " s", " m", " m/s", "°", "%"};
    return SIGNS.at(static_cast<std::size_t>(unit));
}

std::string help_on(const Schema& field) {
    std::string help = field.help;
    std::erase(help, '`');
    const Limits& limits = field.limits;
    const bool number = field.kind == Schema::Kind::Integer || field.kind == Schema::Kind::Real;
    if (number && limits.max - limits.min <= WIDEST_TOLD) {
        help += fmt::format("\nFrom {} to {}{}. Drag it, or click and type.", limits.min,
                            limits.max, unit_sign(limits.unit));
    }
    return help;
}

} // namespace blobber::editor
