// The open screens. Only the top one shows and takes input, and each holds the game.
#pragma once

#include "play/holds.h"
#include "ui/screens/screen.h"

namespace blobber::ui {

class ScreenStack {
public:
    explicit ScreenStack(const Holds& holds) : holds_(&holds) {}

    void open(std::unique_ptr<Screen> screen);
    void clear() { open_.clear(); }

    [[nodiscard]] bool empty() const { return open_.empty(); }
    /// That of any open screen, since a shop opens over its keeper's talk.
    [[nodiscard]] std::optional<Vec3> speaker() const;
    /// These need an open screen.
    [[nodiscard]] const Screen& top() const { return *open_.back().screen; }
    [[nodiscard]] Screen& top() { return *open_.back().screen; }
    [[nodiscard]] Listening listening() const;
    void close() { open_.pop_back(); }
    void advance(float seconds) { open_.back().age += seconds; }

    /// Lays out the top screen. Answers whether that changed anything, in which case the frame is
    /// out of date.
    [[nodiscard]] bool build(const Surroundings& surroundings);

private:
    struct Open {
        std::unique_ptr<Screen> screen;
        Hold hold;
        Focus focus;
        float age{};
    };

    const Holds* holds_;
    std::vector<Open> open_;
};

} // namespace blobber::ui
