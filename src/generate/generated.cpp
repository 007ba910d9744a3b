#include "generate/generated.h"

#include "base/field_writer.h"
#include "base/json.h"
#include "content/checks.h"
#include "content/layout_builder.h"
#include "content/references.h"
#include "generate/room_template.h"
#include "generate/values.h"

namespace blobber::generate {
namespace {

/// In `plain`, this key of a table stands for every key.
constexpr const char* ANY_KEY = "*";

/// Removes each field that is as `plain` has it. The first item of a list stands for all.
void drop_plain_fields(Value& value, const Value& plain) {
    const auto* samples = plain.as<Value::List>();
    if (auto* list = std::get_if<Value::List>(&value.data); list != nullptr && samples != nullptr) {
        for (std::size_t index = 0; !samples->empty() && index < list->size(); ++index) {
            drop_plain_fields((*list)[index], samples->front());
        }
    }
    auto* entries = std::get_if<Value::Object>(&value.data);
    if (entries == nullptr) {
        return;
    }
    std::erase_if(*entries, [&](const Entry& entry) {
        const Value* sample = plain.find(entry.key);
        const auto* list = entry.value.as<Value::List>();
        const auto* table = entry.value.as<Value::Object>();
        if (sample == nullptr || entry.key == ANY_KEY || entry.key == "at") {
            return false;
        }
        return (list != nullptr && list->empty()) || (table != nullptr && table->empty()) ||
               (table == nullptr && to_json(entry.value) == to_json(*sample));
    });
    for (Entry& entry : *entries) {
        const Value* sample = plain.find(entry.key);
        if (const Value* like = sample != nullptr ? sample : plain.find(ANY_KEY)) {
            drop_plain_fields(entry.value, *like);
        }
    }
}

} // namespace

Value level_value(const Level& level) {
    static const Value plain = write_fields(Level{.legend = {{ANY_KEY, {}}},
                                                  .props = {{}},
                                                  .fixtures = {{ANY_KEY, {}}},
                                                  .monsters = {{ANY_KEY, {}}},
                                                  .traps = {{ANY_KEY, {}}},
                                                  .triggers = {{ANY_KEY, {}}}});
    Value value = write_fields(level);
    drop_plain_fields(value, plain);
    round_numbers(value);
    return value;
}

tl::expected<Level, Faults> load_level(const Value& source, const std::string& file,
                                       const Content& content, const FieldReader::Rename& rename) {
    Level level;
    Findings findings;
    FieldReader reader{source, file, findings};
    reader.rename_by(rename);
    visit_value(reader, level, Limits{});
    Faults& faults = findings.faults;
    check_content_references(findings.references, content, faults);
    check_fixture_references(findings.references, level, faults);
    if (faults.empty()) {
        auto layout = build_layout(level, content);
        if (layout) {
            level.layout = std::move(*layout);
        }
        report_flaws(layout ? flaws_of(level, content) : layout.error(), source, file, faults);
    }
    if (!faults.empty()) {
        return tl::unexpected{std::move(faults)};
    }
    return level;
}

} // namespace blobber::generate
