// A small menu of what can be done with one thing, over the rest of its screen.
#pragma once

#include "ui/party/page.h"

namespace blobber::ui {

class Menu {
public:
    struct Entry {
        /// With the count, where there is one: "Drop 3".
        std::function<std::string(int count)> label;
        std::function<void(Page& page, int count)> act;
    };
    /// One that takes no count.
    [[nodiscard]] static Entry entry(std::string label, std::function<void(Page&)> act);

    /// Beside the control that has the focus, which gets it back afterwards. If `most` is above
    /// 1, it also asks how many.
    void open(Page& page, Tip tip, std::vector<Entry> entries, int most = 1);
    [[nodiscard]] bool is_open() const { return !entries_.empty(); }
    /// Of the thing that it is open for.
    [[nodiscard]] const Tip& tip() const { return tip_; }

    /// Call it after declaring the screen's other controls.
    void show(Page& page);

private:
    void ask_count(Page& page, Rect row);

    Tip tip_;
    std::vector<Entry> entries_;
    int most_ = 1;
    int count_ = 1;
    Rect anchor_;
    std::string opener_;
    Slot hero_{};
    /// It has been laid out, so input can be meant for it.
    bool shown_ = false;
};

} // namespace blobber::ui
