#include "generate/room_template.h"

#include "base/json.h"
#include "content/cells.h"
#include "content/layout_builder.h"
#include "content/references.h"
#include "generate/level_walk.h"
#include "generate/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::generate {
namespace {

/// What only a whole level has.
constexpr std::array<std::string_view, 6> NOT_IN_TEMPLATES{"name",     "offer",      "start",
                                                           "showcase", "atmosphere", "terrain"};
constexpr std::array<std::string_view, 4> SHAPE_KEYS{"cell_size", "legend", "layers", "vaults"};

/// The least that a required key may hold.
Value stand_in_for(std::string_view key) {
    Value value;
    if (key == "name") {
        value.data = std::string{};
    } else if (key == "start") {
        value["at"] = numbers_value({0, 0, 0});
    } else if (key == "legend") {
        value.data = Value::Object{};
    } else if (key == "layers") {
        value.data = Value::List{};
    }
    return value;
}

std::optional<RoomTemplate> read_template(const Value& source, const std::string& file,
                                          const Content& content, Faults& faults) {
    Findings findings;
    RoomTemplate room{read_level_part(source, NOT_IN_TEMPLATES, file, findings), {}, source};
    check_content_references(findings.references, content, findings.faults);
    if (findings.faults.empty()) {
        const auto layout = build_layout(room.level, content);
        if (layout) {
            room.size = layout->size;
        } else {
            report_flaws(layout.error(), source, file, findings.faults);
        }
    }
    for (const std::string_view key : SHAPE_KEYS) {
        erase_key(room.things, key);
    }
    faults.insert(faults.end(), findings.faults.begin(), findings.faults.end());
    return findings.faults.empty() ? std::optional{std::move(room)} : std::nullopt;
}

} // namespace

char RoomTemplate::letter(std::size_t layer, Cell cell) const {
    return letter_drawn(level.layers[layer], cell);
}

void read_templates(const std::filesystem::path& file, const Content& content,
                    RoomTemplates& templates, Faults& faults) {
    const auto source = read_json(file);
    if (!source) {
        faults.push_back(source.error());
        return;
    }
    const auto* entries = source->as<Value::Object>();
    if (entries == nullptr) {
        faults.push_back(
            {file.string(), source->position,
             fmt::format("expected an object keyed by id, not {}", source->kind_name())});
        return;
    }
    for (const Entry& entry : *entries) {
        if (templates.contains(entry.key)) {
            faults.push_back({file.string(), entry.position,
                              fmt::format("there is already a template \"{}\"", entry.key)});
        } else if (auto room = read_template(entry.value, file.string(), content, faults)) {
            templates.emplace(entry.key, std::move(*room));
        }
    }
}

Level read_level_part(Value part, std::span<const std::string_view> supplied,
                      const std::string& file, Findings& findings) {
    if (part.as<Value::Object>() != nullptr) {
        for (const std::string_view key : supplied) {
            if (const Value* given = part.find(key)) {
                findings.faults.push_back(
                    {file, given->position, fmt::format("\"{}\" cannot be given here", key)});
            } else if (Value least = stand_in_for(key); least.as<std::monostate>() == nullptr) {
                part[key] = std::move(least);
            }
        }
    }
    supply_heights(part, [](Vec2 /*point*/) { return 0.0F; });
    Level level;
    read_fields(part, file, level, findings);
    return level;
}

void report_flaws(const Flaws& flaws, const Value& source, const std::string& file,
                  Faults& faults) {
    for (const Flaw& flaw : std::span{flaws}.first(std::min(flaws.size(), MOST_FLAWS_TOLD))) {
        const Value* found = source.follow(flaw.path);
        const Position position = found != nullptr ? found->position : source.position;
        faults.push_back({file, position, fmt::format("{}: {}", flaw.path, flaw.cause)});
    }
}

} // namespace blobber::generate
