// What every part of the HUD is given to lay out a frame.
#pragma once

#include "input/menu_input.h"
#include "play/game.h"
#include "render/view.h"
#include "ui/kit/canvas.h"
#include "ui/request.h"
#include "ui/tips/tip.h"

namespace blobber::ui {

/// For what the freed pointer is on. It is drawn last, over all else.
struct Tooltip {
    Rect anchor;
    Tip tip;
};

struct HudFrame {
    Canvas& canvas;
    const Content& content;
    const Game& game;
    const View& view;
    const MenuInput& input;
    Requests& requests;
    std::optional<Tooltip>& tooltip;
    /// The game's own.
    const std::filesystem::path& assets;

    [[nodiscard]] const Member& member(Slot slot) const {
        return game.world.party.members.at(slot);
    }
    /// The acting member, or while nobody is ready the one who will be first.
    [[nodiscard]] std::optional<Slot> next_up() const;

    [[nodiscard]] bool pointed(Rect rect) const;
    /// Lists a place that the freed pointer can click. Answers whether it is there now.
    bool offer(Rect rect, std::string label, Request request, bool enabled = true) const;
    bool offer(Rect rect, std::string label, Press press, bool enabled = true) const {
        return offer(rect, std::move(label), request::Tap{press}, enabled);
    }
};

} // namespace blobber::ui
