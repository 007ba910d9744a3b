// What every part of the HUD is given to lay out a frame.
#pragma once

#include "input/menu_input.h"
#include "play/game.h"
#include "render/view.h"
#include "ui/kit/canvas.h"
#include "ui/request.h"

namespace blobber::ui {

struct HudFrame {
    Canvas& canvas;
    const Content& content;
    const Game& game;
    const View& view;
    const MenuInput& input;
    Requests& requests;

    /// Lists a place that the freed pointer can click for a Press. Answers whether it is there now.
    bool offer(Rect rect, std::string label, Press press, bool enabled = true) const;
};

} // namespace blobber::ui
