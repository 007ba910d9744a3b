#include "save/forsaken_floor.h"

#include "base/json.h"
#include "save/rewriting.h"

#include <set>

namespace blobber {
namespace {

/// They would open the next floor's locks.
void take_keys_of(const std::string& floor, Value& sections) {
    using namespace rewriting;
    Value level = parse_json(floor, {}).value_or(Value{});
    std::set<std::string> keys;
    for (const Value* key : all(level, "fixtures/*/needs/*/item")) {
        keys.insert(text_of(*key));
    }
    for (const std::string_view section : {"pack", "keycards"}) {
        if (auto* stacks = std::get_if<Value::Object>(&sections[section].data)) {
            std::erase_if(*stacks, [&](const Entry& stack) {
                return keys.contains(text_of(at(stack.value, "type")));
            });
        }
    }
}

} // namespace

bool forsake_floor(Value& save) {
    using namespace rewriting;
    const std::string id = text_of(at(save, "sections/floor/id"));
    if (id.empty() || id == text_of(at(save, "sections/story/level"))) {
        return false;
    }
    Value& sections = save["sections"];
    take_keys_of(text_of(at(sections, "floor/level")), sections);
    sections["floor"] = {};
    for (Value* section : all(sections, "*")) {
        take(*section, id);
    }
    Value here;
    here["level"] = at(sections, "story/level");
    here["position"] = at(sections, "party/position");
    for (const std::string_view path : {"party/shrine", "party/remains/spot"}) {
        if (text_of(at(at(sections, path), "level")) == id) {
            add_to_all(sections, path, here);
        }
    }
    return true;
}

} // namespace blobber
