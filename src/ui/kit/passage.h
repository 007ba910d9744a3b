// Words and key caps, wrapped into lines.
#pragma once

#include "ui/kit/canvas.h"

namespace blobber::ui {

class Passage {
public:
    /// Lines break at spaces, at newlines, and inside a word that is wider than a line.
    Passage(Canvas& canvas, std::span<const HintPart> parts, const TextStyle& style, float width);
    /// Plain text, in which brackets and braces mean nothing.
    Passage(Canvas& canvas, std::string_view text, const TextStyle& style, float width);
    /// As narrow as it can be without another line, so that its lines are of a length.
    [[nodiscard]] static Passage balanced(Canvas& canvas, std::span<const HintPart> parts,
                                          const TextStyle& style, float width);
    /// An action's cap, then words.
    [[nodiscard]] static Passage prompt(Canvas& canvas, Action action, std::string_view words,
                                        const TextStyle& style, float width);

    [[nodiscard]] int line_count() const { return static_cast<int>(lines_.size()); }
    [[nodiscard]] float line_height() const;
    /// Of the lines themselves, which may be narrower than the width given.
    [[nodiscard]] Vec2 size() const;

    /// Draws as many lines from `first_line` as `rect` holds, centred on its height.
    void draw(Canvas& canvas, Rect rect, int first_line = 0) const;
    /// The same, and listed as one widget: `[E] Open`.
    void show(Canvas& canvas, Rect rect, int first_line = 0) const;

private:
    struct Piece {
        HintPart part;
        float width{};
    };
    struct Line {
        std::vector<Piece> pieces;
        /// Without a space at its end.
        float width{};
    };

    void add_words(Canvas& canvas, std::string_view words);
    void add(Canvas& canvas, HintPart part, float width);

    TextStyle style_;
    float room_;
    std::string label_;
    std::vector<Line> lines_{1};
    /// Spaces that wait to see whether the next piece stays on their line.
    std::size_t spaces_{};
};

} // namespace blobber::ui
