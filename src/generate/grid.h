// A rectangle of values, one for each cell or each corner of a level.
#pragma once

#include "content/cells.h"

namespace blobber::generate {

/// Calls `action(cell)` from `low` to `high`, both included, row by row.
template <class Action>
void for_cells(Cell low, Cell high, Action action) {
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            action(Cell{column, row});
        }
    }
}

template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Cell size, const T& value = {})
        : size_{size}, values_(static_cast<std::size_t>(size.x) * size.y, value) {}

    [[nodiscard]] Cell size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return nearest(cell) == cell; }
    [[nodiscard]] Cell nearest(Cell cell) const { return glm::clamp(cell, Cell{}, size_ - 1); }

    T& operator[](Cell cell) { return values_[cell.y * size_.x + cell.x]; }
    const T& operator[](Cell cell) const { return values_[cell.y * size_.x + cell.x]; }

    template <class Action>
    void each(Action action) const {
        for_cells({}, size_ - 1, action);
    }
    /// Leaves out what lies beyond the edges.
    template <class Action>
    void each_within(Cell low, Cell high, Action action) const {
        for_cells(glm::max(low, Cell{}), glm::min(high, size_ - 1), action);
    }

private:
    Cell size_{};
    std::vector<T> values_;
};

} // namespace blobber::generate
