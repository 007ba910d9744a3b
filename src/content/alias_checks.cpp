#include "content/alias_checks.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

using Names = std::vector<std::string_view>;

Names things_of(const Level& level) {
    Names names;
    const auto add = [&](const auto& table) {
        for (const auto& entry : table) {
            names.push_back(entry.first);
        }
    };
    add(level.fixtures);
    add(level.monsters);
    add(level.traps);
    add(level.triggers);
    return names;
}

std::map<std::string_view, Names> ids_of(const Content& content) {
    std::map<std::string_view, Names> ids;
    for_each_table(content,
                   [&]<class Key, class Definition>(const std::map<Key, Definition>& table) {
                       Names& names = ids[Key::KIND];
                       for (const auto& entry : table) {
                           names.push_back(entry.first.text);
                       }
                   });
    return ids;
}

void check(const Renames& own, const Renames& all, const Names& known, const std::string& path,
           Flaws& flaws) {
    for (const auto& [old, replacement] : own) {
        const std::string last = present_name(all, replacement);
        if (std::ranges::count(known, old) > 0) {
            flaws.push_back(
                {path + old,
                 fmt::format("\"{}\" is still in use, so it cannot be an old name", old)});
        } else if (std::ranges::count(known, last) == 0) {
            flaws.push_back(
                {path + old, fmt::format("\"{}\" leads to \"{}\", which does not exist{}", old,
                                         last, suggestion(last, known))});
        }
    }
}

template <class Key>
void overlay(std::map<Key, Renames>& all, const std::map<Key, Renames>& more) {
    for (const auto& [key, renames] : more) {
        for (const auto& [old, replacement] : renames) {
            all[key][old] = replacement;
        }
        all.try_emplace(key);
    }
}

} // namespace

void add_aliases(Aliases& all, const Aliases& more) {
    overlay(all.ids, more.ids);
    overlay(all.things, more.things);
}

Flaws flaws_of(const Aliases& aliases, const Content& content) {
    Flaws flaws;
    const std::map<std::string_view, Names> ids = ids_of(content);
    Names kinds;
    std::ranges::transform(ids, std::back_inserter(kinds),
                           [](const auto& table) { return table.first; });
    for (const auto& [kind, renames] : aliases.ids) {
        if (const auto known = ids.find(kind); known != ids.end()) {
            check(renames, content.aliases.ids.at(kind), known->second, "ids/" + kind + "/", flaws);
        } else {
            flaws.push_back(
                {"ids/" + kind, fmt::format("there is no kind of content called \"{}\"{}", kind,
                                            suggestion(kind, kinds))});
        }
    }
    for (const auto& [level, renames] : aliases.things) {
        if (const auto plan = content.levels.find(level); plan != content.levels.end()) {
            check(renames, content.aliases.things.at(level), things_of(plan->second),
                  "things/" + level.text + "/", flaws);
        }
    }
    return flaws;
}

} // namespace blobber
