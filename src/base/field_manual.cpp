#include "base/field_manual.h"

#include "base/text.h"

#include <fmt/format.h>

namespace blobber {
namespace {

std::string number_text(std::string_view noun, const Limits& limits) {
    static constexpr std::array<std::string_view, 6> UNITS{"",    "seconds", "metres",
                                                           "m/s", "degrees", "percent"};
    const std::string_view unit = UNITS.at(static_cast<std::size_t>(limits.unit));
    return fmt::format("{}, {} to {}", unit.empty() ? noun : unit, limits.min, limits.max);
}

} // namespace

void FieldManual::begin_table(std::string_view title, std::string_view introduction) {
    frames_.assign(1, {});
    markdown_ += fmt::format("\n## {}\n\n{}\n\n| Field | Value | Meaning |\n|---|---|---|\n", title,
                             introduction);
}

void FieldManual::row(std::string_view value) {
    const Frame& frame = frames_.back();
    if (!frame.silent && !frame.field.name.empty()) {
        markdown_ +=
            fmt::format("| {0}`{1}`{0} | {2}{3} | {4} |\n", frame.field.required ? "**" : "",
                        frame.path, frame.container, value, frame.field.help);
    }
}

void FieldManual::boolean(bool& /*value*/) {
    row("true or false");
}

void FieldManual::integer(std::int64_t& /*value*/, const Limits& limits) {
    row(number_text("whole number", limits));
}

void FieldManual::real(double& /*value*/, const Limits& limits) {
    row(number_text("number", limits));
}

void FieldManual::text(std::string& /*value*/, std::string_view refers_to) {
    row(refers_to.empty() ? "text" : fmt::format("id in {}", refers_to));
}

void FieldManual::choice(std::size_t& /*index*/, std::span<const std::string_view> names) {
    row(fmt::format("`{}`", fmt::join(names, "`, `")));
}

std::size_t FieldManual::list(std::size_t size) {
    frames_.back().container += size > 1 ? fmt::format("{} x ", size) : "list of ";
    return std::max<std::size_t>(size, 1);
}

std::vector<std::string> FieldManual::table(std::vector<std::string> /*keys*/,
                                            std::string_view refers_to) {
    frames_.back().container +=
        refers_to.empty() ? "by name: " : fmt::format("by id in {}: ", refers_to);
    return {""};
}

bool FieldManual::begin_record(const std::type_info& type) {
    const auto known = titles_.find(type);
    if (known == titles_.end()) {
        row("object");
        return true;
    }
    row(fmt::format("[{}](#{})", known->second, lower_case(known->second)));
    return false;
}

bool FieldManual::enter_field(const Field& field) {
    const std::string& parent = frames_.back().path;
    frames_.push_back(
        {fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", field.name), field});
    return true;
}

void FieldManual::enter_item(std::size_t index) {
    frames_.push_back(Frame{frames_.back()});
    frames_.back().silent = index > 0;
}

void FieldManual::enter_entry(const std::string& key, std::size_t /*index*/) {
    // A table's entry has no key here; a variant's alternative has its kind.
    frames_.push_back(key.empty() ? Frame{frames_.back()} : Frame{key});
}

} // namespace blobber
