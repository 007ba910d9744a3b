// Wraps words and key caps, and draws the lines.
#include "ui/kit/passage.h"

#include "ui/kit/key_cap.h"

#include <array>

namespace blobber::ui {
namespace {

// In ems.
constexpr float LINE_HEIGHT = 1.3F;
constexpr float CAP_HEIGHT = 1.22F;
constexpr float CAP_MARGIN = 0.08F;

} // namespace

Passage::Passage(Canvas& canvas, std::span<const HintPart> parts, const TextStyle& style,
                 float width)
    : style_(style), room_(width) {
    for (const HintPart& part : parts) {
        if (part.is_cap) {
            label_ += '[' + part.text + ']';
            const float cap = key_cap_width(canvas, part.text, CAP_HEIGHT * style.size);
            add(canvas, part, cap + 2 * CAP_MARGIN * style.size);
        } else {
            label_ += part.text;
            add_words(canvas, part.text);
        }
    }
}

Passage::Passage(Canvas& canvas, std::string_view text, const TextStyle& style, float width)
    : Passage(canvas, std::array{HintPart{std::string(text)}}, style, width) {}

Passage Passage::balanced(Canvas& canvas, std::span<const HintPart> parts, const TextStyle& style,
                          float width) {
    constexpr int HALVINGS = 4;
    Passage best(canvas, parts, style, width);
    float too_narrow = width / 2;
    for (int halving = 0; halving < HALVINGS && best.line_count() > 1; ++halving) {
        Passage tried(canvas, parts, style, (too_narrow + best.room_) / 2);
        if (tried.line_count() > best.line_count()) {
            too_narrow = tried.room_;
        } else {
            best = std::move(tried);
        }
    }
    return best;
}

Passage Passage::prompt(Canvas& canvas, Action action, std::string_view words,
                        const TextStyle& style, float width) {
    const std::array parts{HintPart{canvas.hints().label(action), true},
                           HintPart{' ' + std::string(words)}};
    return {canvas, parts, style, width};
}

void Passage::add_words(Canvas& canvas, std::string_view words) {
    while (!words.empty()) {
        const std::string_view word =
            canvas.fitting(words.substr(0, words.find_first_of(" \n")), style_, room_);
        if (!word.empty()) {
            add(canvas, {std::string(word)}, canvas.width(word, style_));
        } else if (words.front() == ' ') {
            ++spaces_;
        } else {
            lines_.emplace_back();
            spaces_ = 0;
        }
        words.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
}

void Passage::add(Canvas& canvas, HintPart part, float width) {
    std::string gap(std::exchange(spaces_, 0), ' ');
    float gap_width = canvas.width(gap, style_);
    if (!lines_.back().pieces.empty() && lines_.back().width + gap_width + width > room_) {
        lines_.emplace_back();
        gap.clear();
        gap_width = 0;
    }
    Line& line = lines_.back();
    line.width += gap_width + width;
    // Words and spaces between two caps make one piece.
    if (line.pieces.empty() || line.pieces.back().part.is_cap) {
        line.pieces.emplace_back();
    }
    Piece& words = line.pieces.back();
    words.part.text += gap;
    words.width += gap_width;
    if (part.is_cap) {
        line.pieces.push_back({std::move(part), width});
    } else {
        words.part.text += part.text;
        words.width += width;
    }
}

float Passage::line_height() const {
    return LINE_HEIGHT * style_.size;
}

Vec2 Passage::size() const {
    return {std::ranges::max_element(lines_, {}, &Line::width)->width,
            line_height() * static_cast<float>(line_count())};
}

void Passage::draw(Canvas& canvas, Rect rect, int first_line) const {
    const int fitting = std::max(1, static_cast<int>(rect.height / line_height() + 0.01F));
    const int count = std::min(fitting, line_count() - first_line);
    Rect rows =
        Rect::around(rect.centre(), {rect.width, line_height() * static_cast<float>(count)});
    for (const Line& line : std::span(lines_).subspan(first_line, count)) {
        Rect row = rows.cut_top(line_height());
        row.x = aligned_x(row, line.width, style_.align);
        for (const Piece& piece : line.pieces) {
            const Rect place = row.cut_left(piece.width);
            if (piece.part.is_cap) {
                const float margin = (LINE_HEIGHT - CAP_HEIGHT) / 2 * style_.size;
                key_cap(canvas, place.inset(0, margin), piece.part.text);
            } else {
                canvas.letter(place, piece.part.text, style_);
            }
        }
    }
}

void Passage::show(Canvas& canvas, Rect rect, int first_line) const {
    draw(canvas, rect, first_line);
    const float width = size().x;
    canvas.list({label_, {aligned_x(rect, width, style_.align), rect.y, width, rect.height}});
}

} // namespace blobber::ui
