// The steps of `read_model`. Each checks an index before following it, and throws its fault.
#pragma once

#include "render/art/gltf.h"

#include <fmt/format.h>
#include <tiny_gltf.h>

#include <stdexcept>

namespace blobber::render::gltf {

using File = tinygltf::Model;
using Rows = std::vector<glm::vec4>;

template <class... Arguments>
void require(bool holds, fmt::format_string<Arguments...> otherwise, Arguments&&... arguments) {
    if (!holds) {
        throw std::runtime_error{fmt::format(otherwise, std::forward<Arguments>(arguments)...)};
    }
}

template <class Entry>
const Entry& entry(const std::vector<Entry>& table, int index, std::string_view what) {
    require(index >= 0 && index < std::ssize(table), "it refers to {} {}, which it lacks", what,
            index);
    return table[index];
}

/// It reads no other file, and decodes no picture.
[[nodiscard]] File parse(std::string_view bytes);

[[nodiscard]] std::string_view bytes_of(const File& file, int buffer_view);
/// An accessor's elements, padded to four numbers. A matrix takes four rows.
[[nodiscard]] Rows rows_of(const File& file, int index, std::string_view what);

/// Fills `nodes`, `order` and `rest`.
void read_nodes(const File& file, Model& model);
void read_clips(const File& file, Model& model);

/// What a material gives each vertex.
struct Surface {
    Colour colour{1.0F};
    float layer{};
    float gloss{};
    float glow{};
    /// The attribute that places its texture; empty for one that is projected.
    std::string coordinates;
};

class Surfaces {
public:
    Surfaces(const File& file, const Palette& palette) : file_{file}, palette_{palette} {}

    [[nodiscard]] Surface of(const tinygltf::Primitive& primitive);

private:
    /// An `image` of -1 is plain white.
    [[nodiscard]] float layer_of(int image);

    const File& file_;
    const Palette& palette_;
    std::map<int, float> layers_;
};

/// Its triangles as the file has them. `joints` are a skin's, and there is no far model yet.
struct Piece {
    Mesh mesh;
    Rows joints;
};
[[nodiscard]] Piece read_piece(const File& file, const tinygltf::Primitive& primitive,
                               const Surface& surface, bool skinned);

} // namespace blobber::render::gltf
