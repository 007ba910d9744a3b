// The items of lists and tables.
#include "editor/forms/form.h"
#include "editor/schema/wording.h"

namespace blobber::editor {
namespace {

Options kinds_of(const Schema& variant) {
    Options options;
    for (const Schema& record : variant.parts) {
        options.push_back({.id = record.name, .name = in_words(record.name)});
        for (const Schema& about : record.parts) {
            options.back().note += in_words(about.name) + ": " + help_on(about) + '\n';
        }
    }
    return options;
}

} // namespace

bool Form::adder(const Schema& schema, Value& value) {
    const Schema& each = schema.parts.front();
    const Tag tag{"Add", id("add"), help_on(schema), ADD_WIDTH};
    const bool keyed = schema.kind == Schema::Kind::Table;
    const bool has_kind = !keyed && each.kind == Schema::Kind::Variant;
    if (keyed || has_kind || (each.kind == Schema::Kind::Text && !each.refers_to.empty())) {
        const std::optional<std::string> chosen =
            menu_button(kit_, tag,
                        has_kind ? Choosing{[&] { return kinds_of(each); }}
                                 : ids_of((keyed ? schema : each).refers_to));
        if (!chosen || value.find(*chosen) != nullptr) {
            return false;
        }
        if (keyed) {
            value[*chosen] = least_value(each);
        } else {
            value.append(has_kind ? least_case(*each.part(*chosen)) : Value{*chosen});
        }
    } else if (kit_.button(tag)) {
        // Another number or place most likely belongs near the last.
        const bool repeats = !items_of(value).empty() && !each.holds_parts();
        value.append(repeats ? items_of(value).back() : least_value(each));
    } else {
        return false;
    }
    const Scope scope{id()};
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("open"), true);
    return true;
}

bool Form::list(const Schema& schema, Value& value) {
    const Schema& each = schema.parts.front();
    const std::size_t size = items_of(value).size();
    bool changed = false;
    std::optional<std::size_t> raised;
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < size; ++index) {
        const Inside inside{*this, std::to_string(index)};
        Value& item = as_list(value)[index];
        const auto signs = [&] {
            ImGui::SameLine(0, 0);
            if (kit_.sign({"Move up", id("up"), "Move it up.", SIGN, false, index > 0}, "↑")) {
                raised = index;
            }
            ImGui::SameLine(0, 0);
            removed =
                kit_.sign({"Remove", id("remove"), "Remove it.", SIGN}, "×") ? index : removed;
        };
        if (!each.holds_parts()) {
            changed |=
                control(each, item, {in_words(schema.name), id(), each.help, -2 * SIGN, true});
            signs();
            continue;
        }
        const bool has_kind = each.kind == Schema::Kind::Variant;
        const std::string title =
            has_kind ? in_words(text_at(item, "kind"))
                     : in_words(one_of_kind(schema.name)) + ' ' + std::to_string(index + 1);
        changed |= labelled(each, item, {.label = title, .lit = true}, 2 * SIGN, signs);
    }
    if (raised) {
        std::swap(as_list(value)[*raised], as_list(value)[*raised - 1]);
    } else if (removed) {
        remove_at(value, {std::to_string(*removed)});
    }
    return changed || raised || removed;
}

bool Form::table(const Schema& schema, Value& value) {
    const Schema& each = schema.parts.front();
    bool changed = false;
    std::optional<std::string> removed;
    for (std::size_t index = 0; index < entries_of(value).size(); ++index) {
        Entry& entry = as_object(value)[index];
        const Inside inside{*this, entry.key};
        const Tag tag{.label = catalogue_.option(schema.refers_to, entry.key).name,
                      .help = help_on(each),
                      .lit = true};
        changed |= labelled(each, entry.value, tag, SIGN, [&] {
            ImGui::SameLine(0, 0);
            if (kit_.sign({"Remove", id("remove"), "Remove it.", SIGN}, "×")) {
                removed = entry.key;
            }
        });
    }
    if (removed) {
        remove_at(value, {*removed});
    }
    return changed || removed;
}

} // namespace blobber::editor
