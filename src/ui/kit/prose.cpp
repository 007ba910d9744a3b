// Stacks paragraphs, and breaks them between lines into pages.
#include "ui/kit/prose.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr Vec2 MORE_BUTTON{120, 34};
/// In units: heights that differ by less are the same but for rounding.
constexpr float ROUNDING = 0.1F;

} // namespace

void Prose::add(std::string_view text, const TextStyle& style, float gap) {
    if (!text.empty()) {
        paragraphs_.push_back({{*canvas_, text, style, width_}, paragraphs_.empty() ? 0 : gap});
    }
}

void Prose::add_hint(std::string_view hint, const TextStyle& style, float gap) {
    paragraphs_.push_back(
        {{*canvas_, canvas_->hints().parts(hint), style, width_}, paragraphs_.empty() ? 0 : gap});
}

float Prose::height() const {
    float total = 0;
    for (const auto& [words, gap] : paragraphs_) {
        total += gap + words.size().y;
    }
    return total;
}

int Prose::show_page(Rect room, int page) const {
    int pages = 1;
    Rect rest = room;
    for (const auto& [words, gap] : paragraphs_) {
        rest.cut_top(gap);
        for (int line = 0; line < words.line_count();) {
            if (rest.height + ROUNDING < words.line_height()) {
                ++pages;
                rest = room;
            }
            const int count =
                std::clamp(static_cast<int>((rest.height + ROUNDING) / words.line_height()), 1,
                           words.line_count() - line);
            const Rect place = rest.cut_top(static_cast<float>(count) * words.line_height());
            if (pages == page + 1) {
                words.show(*canvas_, place, line);
            }
            line += count;
        }
    }
    return pages;
}

void Prose::show(Form& form, Rect room, int& page) const {
    if (height() <= room.height + ROUNDING) {
        page = 0;
        static_cast<void>(show_page(room, page));
        return;
    }
    Rect foot = room.cut_bottom(MORE_BUTTON.y);
    const int pages = show_page(room, page);
    const bool more = form.button(foot.cut_right(MORE_BUTTON.x), {"More"});
    canvas_->text(foot.inset(12, 0), fmt::format("Page {} of {}", page + 1, pages),
                  text::SMALL.aligned(Align::Right).tinted(tint::BRASS));
    page = wrapped(page + static_cast<int>(more), pages);
}

} // namespace blobber::ui
