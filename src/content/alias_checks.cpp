#include "content/alias_checks.h"

#include "base/text.h"
#include "content/keys.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

using Names = std::vector<std::string_view>;

Names things_of(const Level& level) {
    Names names;
    for (const Names& more : {keys_in(level.fixtures), keys_in(level.monsters),
                              keys_in(level.traps), keys_in(level.triggers)}) {
        names.insert(names.end(), more.begin(), more.end());
    }
    std::ranges::sort(names);
    return names;
}

std::map<std::string_view, Names> ids_of(const Content& content) {
    std::map<std::string_view, Names> ids;
    for_each_table(content, [&]<class Table>(const Table& table) {
        ids[Table::key_type::KIND] = keys_in(table);
    });
    return ids;
}

/// `known` is sorted.
void check(const Renames& own, const Renames& all, const Names& known, const std::string& path,
           Flaws& flaws) {
    for (const auto& [old, replacement] : own) {
        const std::string last = present_name(all, old);
        if (std::binary_search(known.begin(), known.end(), old)) {
            flaws.push_back(
                {path + old,
                 fmt::format("\"{}\" is still in use, so it cannot be an old name", old)});
        } else if (all.contains(last)) {
            flaws.push_back({path + old, fmt::format("\"{}\" leads round a ring, or through more "
                                                     "than {} names, to what does not exist",
                                                     old, LONGEST_ALIAS_CHAIN)});
        } else if (!std::binary_search(known.begin(), known.end(), last)) {
            const std::string advice =
                flaws.size() < MOST_SUGGESTIONS ? suggestion(last, known) : "";
            flaws.push_back(
                {path + old,
                 fmt::format("\"{}\" leads to \"{}\", which does not exist{}", old, last, advice)});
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
    for (const auto& [kind, renames] : aliases.ids) {
        if (const auto known = ids.find(kind); known != ids.end()) {
            check(renames, content.aliases.ids.at(kind), known->second, "ids/" + kind + "/", flaws);
        } else {
            flaws.push_back(
                {"ids/" + kind, fmt::format("there is no kind of content called \"{}\"{}", kind,
                                            suggestion(kind, keys_in(ids)))});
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
