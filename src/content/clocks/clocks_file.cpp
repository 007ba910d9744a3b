#include "content/clocks/clocks_file.h"

#include "base/text.h"
#include "content/clocks/names.h"
#include "content/clocks/strict_reading.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::clocks {
namespace {

constexpr std::array<std::string_view, 3> CLOCK_FIELDS{"unit", "advances", "modes"};
constexpr std::array<std::string_view, 2> RESERVED_NAMES{"modes", "clocks"};

/// Text as it is, and anything else by its kind.
std::string described(const Value& value) {
    const auto* text = value.as<std::string>();
    return text != nullptr ? in_quotes(*text) : std::string{value.kind_name()};
}

/// Null unless it is an object with something in it.
const Value::Object* entries_of(const Value* value) {
    const auto* entries = value != nullptr ? value->as<Value::Object>() : nullptr;
    return entries != nullptr && !entries->empty() ? entries : nullptr;
}

class ClocksReader {
public:
    ClocksReader(const Place& file, FindingList& findings) : file_{file}, findings_{findings} {}

    Declaration read(const Value& root) {
        const Value::Object* entries = entries_of(&root);
        if (entries == nullptr) {
            findings_.add(Code::ClocksShape, file_,
                          "the file must be an object of at least one clock");
            return {};
        }
        // Such a file is laid out some other way, and its parts would be misjudged as clocks.
        for (const std::string_view name : RESERVED_NAMES) {
            if (root.find(name) != nullptr) {
                findings_.add(Code::ClocksShape, file_,
                              fmt::format("no clock may be called \"{}\"; each clock stands at the "
                                          "root, with \"modes\" of its own",
                                          name));
                return {};
            }
        }
        for (const Entry& entry : *entries) {
            read_clock(entry.key, entry.value);
        }
        for (const Entry& entry : *entries) {
            find_missing_modes(entry.key, entry.value);
        }
        return std::move(declaration_);
    }

private:
    void report(Code code, std::string_view clock, std::string_view complaint) {
        findings_.add(code, file_, fmt::format("clock {} {}", in_quotes(clock), complaint));
    }

    void read_clock(const std::string& name, const Value& value) {
        if (!is_name(name)) {
            report(Code::ClocksShape, name,
                   "must be named with letters, digits, _ and -, and no hyphen at either end");
        }
        const auto* fields = value.as<Value::Object>();
        if (fields == nullptr) {
            report(Code::ClocksShape, name, "must be an object, not " + described(value));
            return;
        }
        for (const Entry& field : *fields) {
            if (std::ranges::count(CLOCK_FIELDS, field.key) == 0) {
                report(Code::ClocksShape, name,
                       fmt::format("has the unknown field {}{}", in_quotes(field.key),
                                   suggestion(field.key, CLOCK_FIELDS)));
            }
        }
        Clock& clock = declaration_.clocks.emplace_back(Clock{.name = name});
        read_unit(value.find("unit"), clock);
        if (const Value* advances = value.find("advances")) {
            read_advances(*advances, clock);
        }
        read_modes(value.find("modes"), clock);
    }

    void read_unit(const Value* unit, Clock& clock) {
        const auto* text = unit != nullptr ? unit->as<std::string>() : nullptr;
        if (text == nullptr || is_blank(*text)) {
            report(Code::ClocksUnit, clock.name,
                   R"(needs a "unit" that is text and not blank, such as "seconds")");
        } else {
            clock.unit = *text;
        }
    }

    void read_advances(const Value& advances, Clock& clock) {
        const auto* items = advances.as<Value::List>();
        if (items == nullptr) {
            report(Code::ClocksShape, clock.name,
                   "needs a list for \"advances\", not " + described(advances));
            return;
        }
        for (const Value& item : *items) {
            const auto* value = item.as<std::string>();
            if (value == nullptr || !is_runtime_value(*value)) {
                report(Code::ClocksShape, clock.name,
                       fmt::format("advances {}, which is not of the form runtime.NAME",
                                   described(item)));
            } else if (const auto [first, is_new] =
                           advancers_.emplace(*value, declaration_.clocks.size() - 1);
                       is_new) {
                clock.advances.push_back(*value);
            } else {
                report(Code::ClocksAdvancesDisjoint, clock.name,
                       fmt::format("advances {}, which clock {} already lists", described(item),
                                   in_quotes(declaration_.clocks.at(first->second).name)));
            }
        }
    }

    void read_modes(const Value* modes, Clock& clock) {
        const Value::Object* cells = entries_of(modes);
        if (cells == nullptr) {
            report(Code::ClocksShape, clock.name,
                   "needs \"modes\" to be an object of at least one mode");
            return;
        }
        for (const Entry& cell : *cells) {
            const bool counts = is_mode_id(cell.key);
            if (!counts) {
                report(Code::ClocksShape, clock.name,
                       fmt::format("has mode {}, which is not lower-case words joined by hyphens",
                                   in_quotes(cell.key)));
            } else if (modes_seen_.insert(cell.key).second) {
                declaration_.modes.push_back(cell.key);
            }
            if (const std::optional<Word> word = read_word(cell, clock); word && counts) {
                clock.modes.emplace(cell.key, *word);
            }
        }
    }

    std::optional<Word> read_word(const Entry& cell, const Clock& clock) {
        const auto* text = cell.value.as<std::string>();
        const auto* word = text != nullptr ? std::ranges::find(WORDS, *text) : WORDS.end();
        if (word != WORDS.end()) {
            return static_cast<Word>(word - WORDS.begin());
        }
        report(Code::ClocksModeWord, clock.name,
               fmt::format("must be running, paused, steps or none in mode {}, not {}{}",
                           in_quotes(cell.key), described(cell.value),
                           text != nullptr ? suggestion(*text, WORDS) : ""));
        return std::nullopt;
    }

    void find_missing_modes(std::string_view name, const Value& clock) {
        const Value::Object* cells = entries_of(clock.find("modes"));
        if (cells == nullptr || findings_.is_full_of(Code::ClocksModeMissing)) {
            return;
        }
        std::set<std::string_view> named;
        for (const Entry& cell : *cells) {
            named.insert(cell.key);
        }
        for (const std::string& mode : declaration_.modes) {
            if (!named.contains(mode)) {
                report(Code::ClocksModeMissing, name, "is missing mode " + in_quotes(mode));
            }
        }
    }

    const Place& file_;
    FindingList& findings_;
    Declaration declaration_;
    std::set<std::string_view> modes_seen_;
    /// For each runtime value, the index of the first clock to list it.
    std::map<std::string_view, std::size_t> advancers_;
};

} // namespace

Declaration read_clocks(std::string_view bytes, const Place& file, FindingList& findings) {
    const tl::expected<Value, Fault> root = parse_strictly(bytes);
    if (!root) {
        const Fault& fault = root.error();
        findings.add(Code::ClocksJson, file,
                     fmt::format("line {}, column {}: {}", fault.position.line,
                                 fault.position.column, fault.cause));
        return {};
    }
    return ClocksReader{file, findings}.read(*root);
}

} // namespace blobber::clocks
