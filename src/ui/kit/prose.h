// Paragraphs set one under another, and cut into pages where they do not fit.
#pragma once

#include "ui/kit/form.h"
#include "ui/kit/passage.h"

namespace blobber::ui {

class Prose {
public:
    Prose(Canvas& canvas, float width) : canvas_(&canvas), width_(width) {}

    /// Plain text, `gap` under the paragraph before. An empty one is left out.
    void add(std::string_view text, const TextStyle& style, float gap = 0);
    /// The same for a template that names controls: `[{jump}] jumps`.
    void add_hint(std::string_view hint, const TextStyle& style, float gap = 0);

    [[nodiscard]] float height() const;
    /// From the top of `room`. If it does not fit, a button at the foot turns `page`.
    void show(Form& form, Rect room, int& page) const;

private:
    struct Paragraph {
        Passage words;
        float gap{};
    };
    /// Shows one page, and answers how many there are.
    [[nodiscard]] int show_page(Rect room, int page) const;

    Canvas* canvas_;
    float width_;
    std::vector<Paragraph> paragraphs_;
};

} // namespace blobber::ui
