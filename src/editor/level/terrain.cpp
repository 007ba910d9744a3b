#include "editor/level/terrain.h"

#include "editor/schema/schema.h"
#include "generate/values.h"

#include <algorithm>

namespace blobber::editor {
namespace {

/// The height that a corner is worked toward.
float goal_of(const Value& level, Cell corner, Cell middle, Sculpting::Way way) {
    const Cell last = size_of(level);
    float sum = 0;
    switch (way) {
    case Sculpting::Way::Raise:
        return static_cast<float>(level_schema("terrain").parts.front().limits.max);
    case Sculpting::Way::Lower:
        return static_cast<float>(level_schema("terrain").parts.front().limits.min);
    case Sculpting::Way::Level:
        return terrain_at(level, glm::clamp(middle, Cell{}, last));
    case Sculpting::Way::Smooth:
        break;
    }
    const std::vector<Cell> around = Area{corner - 1, corner + 1}.cells();
    for (const Cell each : around) {
        sum += terrain_at(level, glm::clamp(each, Cell{}, last));
    }
    return sum / static_cast<float>(around.size());
}

} // namespace

float terrain_at(const Value& level, Cell corner) {
    const Value::List& rows = items_of(member(level, "terrain"));
    if (corner.y < 0 || corner.y >= std::ssize(rows)) {
        return 0;
    }
    const Value::List& row = items_of(rows[corner.y]);
    return corner.x >= 0 && corner.x < std::ssize(row) ? generate::number_in(row[corner.x]) : 0;
}

void set_terrain(Value& level, Cell corner, float height) {
    if (Value* slot =
            reach(level, Path{"terrain"} / std::to_string(corner.y) / std::to_string(corner.x))) {
        *slot = generate::number_value(generate::to_centimetres(height));
    }
}

void fit_terrain(Value& level, Cell offset) {
    const Cell corners = size_of(level) + 1;
    if (level.find("terrain") == nullptr) {
        set_field(*schema_for(LevelId::KIND), level, "terrain", {});
    }
    const auto fit = [](Value::List& list, int before, int size, const Value& nothing) {
        list.insert(list.begin(), before, list.empty() ? nothing : Value{list.front()});
        list.resize(size, list.empty() ? nothing : Value{list.back()});
    };
    fit(as_list(level["terrain"]), offset.y, corners.y, {});
    for (Value& row : as_list(level["terrain"])) {
        fit(as_list(row), offset.x, corners.x, exact_value(0));
    }
}

Result<> sculpt(Value& level, std::size_t layer, Vec2 centre, const Sculpting& how, float amount) {
    fit_terrain(level);
    const float side = cell_size_of(level);
    const Area reached{glm::max(cell_at(level, centre - how.radius), 0),
                       glm::min(cell_at(level, centre + how.radius) + 1, size_of(level))};
    std::vector<std::pair<Cell, float>> worked;
    for (const Cell corner : reached.cells()) {
        const float out = glm::distance(Vec2{corner} * side, centre) / how.radius;
        const float most = amount * glm::smoothstep(0.0F, 1.0F, 1 - out);
        const float height = terrain_at(level, corner);
        if (most > 0) {
            const float goal = goal_of(level, corner, cell_at(level, centre + side / 2), how.way);
            worked.emplace_back(corner, std::clamp(goal, height - most, height + most));
        }
    }
    for (const auto& [corner, height] : worked) {
        set_terrain(level, corner, height);
    }
    const float touched = how.radius + side;
    return paint(level, layer, {reached.from - 1, reached.to}, [&](Cell cell, const Value* tile) {
        std::optional<Value> now = tile != nullptr ? std::optional{*tile} : std::nullopt;
        if (now && glm::distance((Vec2{cell} + 0.5F) * side, centre) < touched) {
            set_field(level_schema("legend"), *now, "on_terrain", {true});
        }
        return now;
    });
}

} // namespace blobber::editor
