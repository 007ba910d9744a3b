// Reads, changes and writes the settings.
#include "app/settings_file.h"

#include "app/launch.h"
#include "base/field_reader.h"
#include "base/field_writer.h"
#include "base/files.h"
#include "base/json.h"

#include <fmt/format.h>

namespace blobber {
namespace {

/// The members of `now`, at any depth, that `usual` lacks or has otherwise.
Value differences(const Value& now, const Value& usual) {
    Value result{Value::Object{}};
    for (const auto& [key, value, position] : *now.as<Value::Object>()) {
        const Value* other = usual.find(key);
        if (other == nullptr || to_json(value) != to_json(*other)) {
            const bool nested = other != nullptr && value.as<Value::Object>() != nullptr;
            result[key] = nested ? differences(value, *other) : value;
        }
    }
    return result;
}

/// A document that holds only `value`, at a path such as `audio/music`.
Value nested_at(std::string_view path, const Value& value) {
    const std::size_t slash = path.find('/');
    Value result;
    result[path.substr(0, slash)] =
        slash == std::string_view::npos ? value : nested_at(path.substr(slash + 1), value);
    return result;
}

} // namespace

SettingsFile::SettingsFile(const std::filesystem::path& user_folder)
    : file_{user_folder / "settings.json"} {
    if (std::error_code ignored; !std::filesystem::exists(file_, ignored)) {
        return;
    }
    const Result<std::string> text = read_file(file_, MAX_JSON_BYTES);
    const JsonReading reading =
        text ? examine_json(*text, {}) : JsonReading{{}, {{{}, {}, text.error()}}, false};
    Findings findings{reading.faults};
    Findings of_a_fragment;
    read_fields(reading.value, {}, settings_, reading.whole ? findings : of_a_fragment);
    if (!findings.faults.empty()) {
        keep_aside();
        for (auto& fault : findings.faults) {
            fault.file = file_.filename().string();
        }
        trouble_ +=
            "\nWhat could not be read is back at its default:\n" + lines_of(findings.faults);
    }
}

void SettingsFile::keep_aside() {
    std::error_code error;
    std::filesystem::path aside = file_.string() + ".damaged";
    for (int number = 2; std::filesystem::exists(aside, error); ++number) {
        aside = fmt::format("{}.damaged-{}", file_.string(), number);
    }
    std::filesystem::rename(file_, aside, error);
    if (error) {
        trouble_ = fmt::format("The file could not be kept aside: {}.", error.message());
        return;
    }
    trouble_ =
        fmt::format("A copy of the damaged settings is kept as {}.", aside.filename().string());
    if (const Result<> stored = store(settings_); !stored) {
        trouble_ += "\n" + stored.error();
    }
}

std::string SettingsFile::changes() const {
    return to_json(differences(write_fields(settings_), write_fields(Settings{})));
}

Result<> SettingsFile::store(const Settings& changed) {
    const Value document = differences(write_fields(changed), write_fields(Settings{}));
    return write_file_safely(file_, to_json(document, JsonStyle::Indented)).map([&] {
        settings_ = changed;
    });
}

Result<> SettingsFile::replace(const Settings& changed) {
    const Result<> stored = store(changed);
    settings_ = changed;
    if (std::exchange(unwritable_, !stored) || stored) {
        return {};
    }
    return failure("The settings will last only until the game is closed.\n" + stored.error());
}

Result<> SettingsFile::set(std::string_view key, const std::string& value) {
    Settings changed = settings_;
    Findings findings;
    read_fields(nested_at(key, parse_json(value, {}).value_or(Value{value})), {}, changed,
                findings);
    if (!findings.faults.empty()) {
        return failure(fmt::format("cannot set {}: {}", key, findings.faults.front().cause));
    }
    return store(changed);
}

Result<std::vector<Action>> SettingsFile::bind(Action action, Binding binding) {
    Settings changed = settings_;
    return changed.bindings.add(action, binding).and_then([&](const std::vector<Action>& losers) {
        return store(changed).map([&] { return losers; });
    });
}

} // namespace blobber
