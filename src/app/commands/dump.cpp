// `blobber dump`: loaded content, the action table, and the manual of content's fields.
#include "app/commands/commands.h"
#include "app/report.h"
#include "content/loading.h"
#include "content/manual.h"
#include "generate/sketch.h"
#include "input/bindings.h"
#include "save/format.h"

#include <ostream>

namespace blobber {
namespace {

constexpr std::string_view ACTIONS = "actions";
constexpr std::string_view FIELDS = "fields";
constexpr std::string_view SAVE_FIELDS = "save-fields";
constexpr std::string_view SKETCH_FIELDS = "sketch-fields";

Value dump_actions() {
    const Bindings defaults;
    Value table;
    for (const ActionRow& row : action_table()) {
        const auto text = [](const Binding& binding) { return Value{binding.text()}; };
        table[row.id] = object_of({{"name", row.name},
                                   {"context", name_of(row.context)},
                                   {"bindings", list_of(defaults.of(row.action), text)}});
    }
    return table;
}

} // namespace

std::vector<std::string> dump_kinds() {
    std::vector<std::string> kinds{std::string{ACTIONS}, std::string{FIELDS},
                                   std::string{SAVE_FIELDS}, std::string{SKETCH_FIELDS}};
    for (const std::string_view kind : content_kinds()) {
        kinds.emplace_back(kind);
    }
    return kinds;
}

Exit dump(const Content& content, std::string_view kind, const Console& console) {
    if (kind == FIELDS) {
        console.out << content_manual();
    } else if (kind == SAVE_FIELDS) {
        console.out << save_manual();
    } else if (kind == SKETCH_FIELDS) {
        console.out << generate::sketch_manual();
    } else {
        print(console.out, kind == ACTIONS ? dump_actions() : dump_content(content, kind).value());
    }
    return Exit::Done;
}

} // namespace blobber
