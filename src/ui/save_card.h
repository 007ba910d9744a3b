// A saved game as the screens show it.
#pragma once

#include "content/content.h"
#include "ui/kit/mark.h"

#include <functional>

namespace blobber::ui {

struct SaveCard {
    enum class Kind : std::uint8_t { Manual, Quick, Automatic };
    struct Face {
        std::string name;
        /// As a Sprite names it; empty for none.
        std::string picture;
    };

    std::string slot;
    Kind kind = Kind::Manual;
    /// What the player called it, if anything.
    std::string name;
    /// The name, or what stands for one.
    std::string title;
    std::string place;
    std::string date;
    /// Why it may not load.
    std::string trouble;
    std::optional<Ticks> played;
    std::optional<shape::Snapshot> thumbnail;
    std::vector<Face> party;
};

/// The latest first.
using SaveCards = std::vector<SaveCard>;

/// It is asked as screens open and as saves change, not each frame.
using ListSaves = std::function<SaveCards()>;

} // namespace blobber::ui
