// The control for each kind of single value.
#include "editor/forms/form.h"

namespace blobber::editor {
namespace {

constexpr auto PROSE_FIELDS = std::to_array<std::string_view>(
    {"answer", "ask", "description", "ending", "greeting", "offer", "refusal", "text"});

bool is_colour(const Schema& schema) {
    return schema.parts.size() == 3 && schema.parts[0].kind == Schema::Kind::Real &&
           schema.parts[0].limits.unit == Unit::None;
}

} // namespace

bool Form::is_prose(const Schema& schema) {
    return schema.kind == Schema::Kind::Text && schema.refers_to.empty() &&
           std::ranges::count(PROSE_FIELDS, schema.name) > 0;
}

Choosing Form::ids_of(const std::string& kind) {
    return {[this, kind] { return catalogue_.options(kind, root_.id); },
            kind.empty() || kind == "flags"};
}

bool Form::reference(const Schema& schema, Value& value, const Tag& tag) {
    const auto* id = value.as<std::string>();
    const Option chosen = id != nullptr && !id->empty()
                              ? catalogue_.option(schema.refers_to, *id)
                              : Option{.name = schema.required ? "Choose…" : "None"};
    const std::optional<std::string> picked = picker(kit_, tag, chosen, ids_of(schema.refers_to));
    if (picked) {
        value = {*picked};
    }
    return picked.has_value();
}

bool Form::numbers(const Schema& schema, Value& value, const Tag& tag) {
    Value all = items_of(value).size() == schema.parts.size() ? value : least_value(schema);
    float room = Kit::room(tag.width);
    bool changed = false;
    if (Colour colour = point_of(all); is_colour(schema)) {
        if (kit_.swatch(tag, colour)) {
            all = point_value(colour);
            changed = true;
        }
        ImGui::SameLine();
        room -= ROW + GAP;
    }
    const float width = (room + GAP) / static_cast<float>(schema.parts.size()) - GAP;
    for (std::size_t index = 0; index < schema.parts.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine();
        }
        Schema bare = schema.parts[index]; // There is no room for a unit.
        bare.limits.unit = Unit::None;
        changed |= control(bare, as_list(all)[index],
                           {tag.label, id(std::to_string(index)), tag.help, width, tag.lit});
    }
    if (changed) {
        value = std::move(all);
    }
    return changed;
}

bool Form::control(const Schema& schema, Value& value, const Tag& tag) {
    const auto take = [&](bool changed, Value edited) {
        if (changed) {
            value = std::move(edited);
        }
        return changed;
    };
    std::string text = value.as<std::string>() != nullptr ? *value.as<std::string>() : "";
    if (schema.kind == Schema::Kind::Boolean) {
        bool truth = same(value, {true});
        const bool changed = kit_.check(tag, truth);
        return take(changed, {truth});
    }
    if (schema.kind == Schema::Kind::Choice) {
        const auto words = [&] {
            Options options;
            for (const std::string& word : schema.choices) {
                options.push_back({word, in_words(word)});
            }
            return options;
        };
        const auto picked = picker(kit_, tag, {text, in_words(text)}, {words});
        return take(picked.has_value(), {picked.value_or("")});
    }
    if (schema.kind == Schema::Kind::Vector) {
        return numbers(schema, value, tag);
    }
    if (schema.kind != Schema::Kind::Text) {
        double number = number_of(value);
        const bool changed =
            kit_.number(tag, number, schema.limits, schema.kind == Schema::Kind::Integer);
        return take(changed, exact_value(number));
    }
    if (!schema.refers_to.empty()) {
        return reference(schema, value, tag);
    }
    const bool changed = is_prose(schema) ? kit_.prose(tag, text) : kit_.line(tag, text);
    return take(changed, {text});
}

} // namespace blobber::editor
