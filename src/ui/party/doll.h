// The paper doll: what the chosen member wears, and their main figures.
#pragma once

#include "ui/party/page.h"

namespace blobber::ui {

inline constexpr float DOLL_WIDTH = 272;

class Doll {
public:
    explicit Doll(Rect pane) : pane_(pane) {}

    struct Touched {
        GearPlace place{};
        bool pressed = false;
    };
    /// Answers the place that has the focus. Those that would take `offered` are lit.
    std::optional<Touched> show(Page& page, const Stack* offered) const;

    [[nodiscard]] bool contains(Vec2 point) const { return pane_.contains(point); }
    [[nodiscard]] std::optional<GearPlace> place_at(Vec2 point) const;
    /// Of a place's control.
    [[nodiscard]] static std::string id_of(GearPlace place);

private:
    [[nodiscard]] Rect rect_of(GearPlace place) const;

    Rect pane_;
};

/// For a place where nothing is worn.
[[nodiscard]] Tip vacancy_tip(GearPlace place);

} // namespace blobber::ui
