#include "editor/level/cells.h"

#include "content/level.h"
#include "editor/level/terrain.h"
#include "editor/level/things.h"

#include <algorithm>

namespace blobber::editor {
namespace {

/// All that need no escape in JSON, those that look most like floor first.
constexpr std::string_view LETTERS_TO_GIVE =
    ".,:;-=+~abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&'()*/<>?@[]^_`{|}";

std::string_view text_in(const Value& row) {
    return row.as<std::string>() != nullptr ? std::string_view{*row.as<std::string>()} : "";
}

bool alike(const Value& one, const Value& other) {
    return std::ranges::all_of(level_schema("legend").parts, [&](const Schema& field) {
        const auto meant = [&](const Value& tile) {
            const Value& given = tile.find(field.name) ? member(tile, field.name) : field.usual;
            return given.as<double>() != nullptr ? exact_value(number_of(given)) : given;
        };
        return same(meant(one), meant(other));
    });
}

bool is_used(const Value& level, char letter) {
    return std::ranges::any_of(items_of(member(level, "layers")), [&](const Value& rows) {
        return std::ranges::any_of(items_of(rows), [&](const Value& row) {
            return text_in(row).find(letter) != std::string_view::npos;
        });
    });
}

std::optional<char> letter_for(Value& level, const Value& tile) {
    Value& legend = level["legend"];
    for (const Entry& entry : entries_of(legend)) {
        if (entry.key.size() == 1 && alike(entry.value, tile)) {
            return entry.key.front();
        }
    }
    for (const bool reusing : {false, true}) {
        for (const char letter : LETTERS_TO_GIVE) {
            if ((reusing || legend.find({&letter, 1}) == nullptr) && !is_used(level, letter)) {
                legend[std::string{letter}] = tile;
                return letter;
            }
        }
    }
    return std::nullopt;
}

std::string& row_to_edit(Value& row) {
    return row.as<std::string>() != nullptr ? std::get<std::string>(row.data)
                                            : row.data.emplace<std::string>();
}

void set_letter(Value& level, std::size_t layer, Cell cell, char letter) {
    Value::List& layers = as_list(level["layers"]);
    layers.resize(std::max(layers.size(), layer + 1), {Value::List{}});
    Value::List& rows = as_list(layers[layer]);
    const Cell needed =
        glm::min(cell + (letter == ROCK ? 1 : 2), MAX_LEVEL_CELLS); // With its wall.
    if (needed.y > std::ssize(rows) || needed.x > std::ssize(text_in(rows[cell.y]))) {
        const Cell before = size_of(level);
        const Cell size = glm::max(before, needed);
        rows.resize(std::max<std::size_t>(rows.size(), needed.y), {std::string(size.x, ROCK)});
        for (Value& row : size.x > before.x ? std::span{rows} : std::span{&rows[cell.y], 1}) {
            row_to_edit(row).resize(size.x, ROCK);
        }
    }
    row_to_edit(rows[cell.y])[cell.x] = letter;
}

} // namespace

std::vector<Cell> Area::cells() const {
    std::vector<Cell> all;
    for (int row = from.y; row <= to.y; ++row) {
        for (int column = from.x; column <= to.x; ++column) {
            all.emplace_back(column, row);
        }
    }
    return all;
}

float cell_size_of(const Value& level) {
    const Schema& field = level_schema("cell_size");
    const double given = number_of(member(level, field.name));
    const bool sound = given >= field.limits.min && given <= field.limits.max;
    return static_cast<float>(sound ? given : number_of(field.usual));
}

Cell cell_at(const Value& level, Vec2 point) {
    return Cell{glm::floor(point / cell_size_of(level))};
}

Cell size_of(const Value& level) {
    Cell size{};
    for (const Value& rows : items_of(member(level, "layers"))) {
        for (const Value& row : items_of(rows)) {
            size = glm::max(size, Cell{text_in(row).size(), items_of(rows).size()});
        }
    }
    return size;
}

const Value::List& rows_of(const Value& level, std::size_t layer) {
    const Value::List& layers = items_of(member(level, "layers"));
    return items_of(layer < layers.size() ? layers[layer] : member({}, ""));
}

char letter_at(const Value::List& rows, Cell cell) {
    const std::string_view row =
        cell.y >= 0 && cell.y < std::ssize(rows) ? text_in(rows[cell.y]) : "";
    return cell.x >= 0 && cell.x < std::ssize(row) && row[cell.x] != ' ' ? row[cell.x] : ROCK;
}

const Value* tile_at(const Value& level, std::size_t layer, Cell cell) {
    const char letter = letter_at(rows_of(level, layer), cell);
    return letter == ROCK ? nullptr : member(level, "legend").find({&letter, 1});
}

Result<> paint(Value& level, std::size_t layer, Area area, const Repaint& repaint) {
    area = {glm::max(area.from, 0), glm::min(area.to, MAX_LEVEL_CELLS - 1)};
    Result<> painted;
    std::string covered;
    std::optional<std::pair<Value, char>> last; // Most cells are as the one before.
    for (const Cell cell : area.cells()) {
        const char before = letter_at(rows_of(level, layer), cell);
        const std::optional<Value> tile = repaint(cell, tile_at(level, layer, cell));
        if (tile && (!last || !same(last->first, *tile))) {
            const std::optional<char> letter = letter_for(level, *tile);
            if (!letter) {
                painted = failure("This level has as many kinds of ground as there are letters.");
                break;
            }
            last = {*tile, *letter};
        }
        if (const char letter = tile ? last->second : ROCK; letter != before) {
            set_letter(level, layer, cell, letter);
            covered += covered.find(before) == std::string::npos ? std::string{before} : "";
        }
    }
    for (const char letter : covered) {
        if (!is_used(level, letter)) {
            remove_at(level, {"legend", std::string{letter}});
        }
    }
    if (level.find("terrain") != nullptr) {
        fit_terrain(level);
    }
    return painted;
}

Value with_fields(Value tile, const Value& brush, std::span<const std::string_view> fields) {
    for (const std::string_view field : fields) {
        if (const Value* given = brush.find(field)) {
            set_field(level_schema("legend"), tile, field, *given);
        } else {
            remove_at(tile, {std::string{field}});
        }
    }
    return tile;
}

void add_margin(Value& level, int cells) {
    const Cell size = size_of(level);
    for (Value& rows : as_list(level["layers"])) {
        for (Value& row : as_list(rows)) {
            row_to_edit(row).insert(0, cells, ROCK);
        }
        as_list(rows).insert(as_list(rows).begin(), cells, {std::string(size.x + cells, ROCK)});
    }
    if (level.find("terrain") != nullptr) {
        fit_terrain(level, Cell{cells});
    }
    const Vec2 by{static_cast<float>(cells) * cell_size_of(level)};
    for (const Path& thing : things_in(level)) {
        shift(level, thing, at_height(by, 0));
    }
}

} // namespace blobber::editor
