// Keeps stacks in their places while a screen is open, so that a second press meets no other thing.
#pragma once

#include "ui/party/things.h"

namespace blobber::ui {

class Shelf {
public:
    /// Takes the stacks as they now are. One that has gone leaves a gap, which only it or more of
    /// the same can fill, and any other that has come goes to the end.
    void follow(const Content& content, const Stacks& stacks);
    /// A gap is the stack that was there, with a count of zero.
    [[nodiscard]] const Stacks& places() const { return places_; }

private:
    Stacks places_;
};

[[nodiscard]] inline bool is_gap(const Stack& place) {
    return place.count == 0;
}

/// As stack_cell(), but a gap has only a trace of its picture, and is labelled `gone`.
[[nodiscard]] Cell shelf_cell(const Page& page, const Stack& place, std::string_view gone);

} // namespace blobber::ui
