// The level editor: a palette, the plan, the 3D view and an inspector.
#pragma once

#include "editor/plan/bench.h"
#include "editor/plan/preview.h"

namespace blobber::editor {

class LevelTool : public Tool {
public:
    LevelTool(Desk& desk, std::filesystem::path assets);

    [[nodiscard]] std::string_view title() const override { return "Levels"; }
    [[nodiscard]] bool edits(std::string_view kind) const override { return kind == LevelId::KIND; }
    void go_to(const Problem& problem) override;
    void show(Rect area) override;
    /// From the pointer if it is over a floor of the plan, and else from the 3D view's eye.
    [[nodiscard]] std::optional<TestRun> test_run() override;

    /// Brings the 3D view up to date, as Preview::update() does. Answers its texture.
    [[nodiscard]] Result<unsigned> paint(Quality quality, bool wait);

private:
    /// Answers whether there is a level to show.
    bool follow_level();
    void show_divider(Rect rect);

    Bench bench_;
    std::string shown_;
    float right_width_;
    Preview preview_;
};

} // namespace blobber::editor
