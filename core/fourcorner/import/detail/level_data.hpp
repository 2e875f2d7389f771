#pragma once

#include <fourcorner/geometry/rect.hpp>
#include <fourcorner/import/detail/shape.hpp>

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

/// What the readers make of a level, whatever its format.
namespace fourcorner::detail {

struct Property {
    std::string key;
    std::string value;
};

/// What a rule can ask about.
struct Traits {
    std::string name{};
    std::string type{};
    /// In the order of their keys. A list has one for each of its values.
    std::vector<Property> properties{};
};

/// What many items inherit from: a template, or a tile of a tileset.
struct Prototype {
    Traits traits{};
    /// Of a tile, in its own pixels.
    std::vector<Shape> collision{};
    /// Of a tile, such as "tile 4 of cave".
    std::string label{};
    /// Why its file could not be read. Then nothing else is known of it.
    std::string failure{};
};

/// What a rule picks or leaves: an object, an entity, or all the like tiles of a layer.
struct Item {
    /// Of an object or entity, such as "object 12".
    std::string label{};
    Traits traits{};
    const Prototype* from_template = nullptr;
    const Prototype* tile = nullptr;
    /// In the level, or for tiles in cell (0, 0). Its frame also places the tile's `collision`.
    Shape shape{};
    std::size_t count = 1;
};

/// A block of a tile layer's cells.
struct Chunk {
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::size_t columns = 0;
    std::size_t rows = 0;
    /// Row by row: 0 where there is no tile, and otherwise 1 + its index in the layer's items.
    std::vector<std::uint32_t> cells{};
};

struct Grid {
    /// Of the top left corner of cell (0, 0).
    Position origin;
    /// In whole units.
    Size cell;
    std::vector<Chunk> chunks{};
};

struct Layer {
    std::string name;
    /// The names of the groups that it is in, from the outermost.
    std::vector<std::string> groups{};
    std::vector<Item> items{};
    /// If the items are tiles.
    std::optional<Grid> grid{};
};

struct LevelData {
    /// The one that was opened comes first.
    std::vector<std::filesystem::path> files;
    std::string name;
    std::vector<std::string> names_in_project;
    std::optional<Rect> bounds;
    Size tile;
    std::vector<Layer> layers;
    /// Items point at these.
    std::deque<Prototype> prototypes;
};

} // namespace fourcorner::detail
