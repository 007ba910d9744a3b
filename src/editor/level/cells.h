// The ground of a level's JSON: painting its rows, and keeping its legend in step.
#pragma once

#include "base/result.h"
#include "content/layout.h"
#include "editor/documents/values.h"

#include <functional>

namespace blobber::editor {

/// A rectangle of cells, with both corners in it.
struct Area {
    Cell from{};
    Cell to{};

    [[nodiscard]] static Area between(Cell one, Cell other) {
        return {glm::min(one, other), glm::max(one, other)};
    }
    [[nodiscard]] Cell size() const { return to - from + 1; }
    [[nodiscard]] bool contains(Cell cell) const { return glm::clamp(cell, from, to) == cell; }
    [[nodiscard]] std::vector<Cell> cells() const;
};

inline constexpr char ROCK = '#';

[[nodiscard]] float cell_size_of(const Value& level);
[[nodiscard]] Cell cell_at(const Value& level, Vec2 point);
[[nodiscard]] Cell size_of(const Value& level);
[[nodiscard]] const Value::List& rows_of(const Value& level, std::size_t layer);
/// ROCK for a space too, and for whatever the rows leave out.
[[nodiscard]] char letter_at(const Value::List& rows, Cell cell);
/// Null for rock.
[[nodiscard]] const Value* tile_at(const Value& level, std::size_t layer, Cell cell);

/// Answers what a cell is to be, given what it is. None is rock.
using Repaint = std::function<std::optional<Value>(Cell cell, const Value* tile)>;

/// The level grows to the south and east as needed. A tile that is new gets a letter, and one that
/// is painted away loses its own. It fails, part done, only when there are no more letters.
[[nodiscard]] Result<> paint(Value& level, std::size_t layer, Area area, const Repaint& repaint);

/// `tile` with these fields as `brush` has them.
[[nodiscard]] Value with_fields(Value tile, const Value& brush,
                                std::span<const std::string_view> fields);

/// Adds rock to the north and west, and moves everything to suit.
void add_margin(Value& level, int cells);

} // namespace blobber::editor
