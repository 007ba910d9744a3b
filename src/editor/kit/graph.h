// Cards joined by arrows. They lay themselves out, so a file holds no positions for them.
#pragma once

#include "editor/kit/kit.h"

namespace blobber::editor {

struct Card {
    struct Line {
        std::string text;
        Tint tint = colour::BONE;
        Size size = Size::Small;
    };

    /// Its label is the card's title, and it is lit while it is the one chosen.
    Tag tag;
    std::vector<Line> lines;
    std::string picture;
    int column{};
    /// An earlier card, above whose top it does not rise.
    std::optional<std::size_t> beside;
    bool faulty = false;
};

struct Graph {
    std::vector<Card> cards;
    /// From one card to another: across to a later column, or down its own.
    std::vector<std::pair<std::size_t, std::size_t>> arrows;
    /// Of each column. The last serves for any more.
    std::vector<float> widths;
};

/// In the present panel. Answers the card that was clicked.
[[nodiscard]] std::optional<std::size_t> show_graph(Kit& kit, const Graph& graph);

} // namespace blobber::editor
