#include "generate/generate.h"

#include "content/checks.h"
#include "content/layout_builder.h"
#include "content/references.h"
#include "generate/corridors.h"
#include "generate/furnishing.h"
#include "generate/level_text.h"
#include "generate/placements.h"
#include "generate/road_check.h"
#include "generate/shaping.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

class Generator {
public:
    Generator(const SketchFile& file, const Content& content)
        : file_{file}, sketch_{file.sketch}, content_{content}, level_{*file.source.find("level")} {
    }

    tl::expected<Generated, Faults> run() {
        for (const auto step : {&Generator::place, &Generator::shape, &Generator::lay,
                                &Generator::furnish, &Generator::check}) {
            (this->*step)();
            report_flaws(flaws_, file_.source, file_.name, faults_);
            if (!faults_.empty()) {
                return tl::unexpected{faults_};
            }
        }
        return Generated{level_text(sketch_.id, level_, "a sketch"), std::move(loaded_)};
    }

private:
    void note(std::string path, const Result<>& result) {
        if (!result) {
            flaws_.push_back({std::move(path), result.error()});
        }
    }

    void place() { placements_ = place_stamps(file_, flaws_); }

    void shape() {
        if (!sketch_.ground) {
            return;
        }
        Land& land = land_.emplace(raise_land(sketch_, file_.size(), file_.cell_size));
        pour_waters(land, sketch_);
        for (Placement& placement : placements_) {
            placement.floor = level_under(land, placement, sketch_.stamps.at(placement.name).floor);
        }
        for (const Road& road : sketch_.roads) {
            roads_.push_back(build_road(land, road));
        }
        finish_land(land, sketch_);
    }

    void lay() {
        CellDraft draft = land_ ? CellDraft{*land_} : CellDraft{file_.size(), file_.cell_size};
        for (const Placement& placement : placements_) {
            const Value& stamp = *file_.source.find("stamps")->find(placement.name);
            stamp_cells(draft, placement);
            note("stamps/" + placement.name, stamp_things(level_, placement, stamp.position));
        }
        for (std::size_t index = 0; index < sketch_.corridors.size(); ++index) {
            note(fmt::format("corridors/{}", index), cut_corridor(draft, sketch_.corridors[index]));
        }
        note("level", draft.write_to(cells_));
    }

    /// The long lists of cells go last, so that what people read comes first.
    void furnish() {
        Value bare = cells_;
        bare["cell_size"] = {double{file_.cell_size}};
        bare.position = level_.position;
        Findings findings;
        constexpr std::array<std::string_view, 2> NEEDLESS{"name", "start"};
        loaded_ = read_level_part(std::move(bare), NEEDLESS, file_.name, findings);
        if (!build(findings)) {
            return;
        }
        set_on_ground(level_, loaded_);
        if (land_) {
            add_scatters(level_, *land_, sketch_, content_);
        }
        for (Entry& entry : std::get<Value::Object>(cells_.data)) {
            level_[entry.key] = std::move(entry.value);
        }
    }

    void check() {
        Findings findings;
        loaded_ = {};
        read_fields(level_, file_.name, loaded_, findings);
        check_fixture_references(findings.references, loaded_, findings.faults);
        if (!build(findings)) {
            return;
        }
        report_flaws(flaws_of(loaded_, content_), level_, file_.name, faults_);
        for (std::size_t index = 0; index < roads_.size(); ++index) {
            if (const auto place = first_blockage(*land_, roads_[index], loaded_.layout)) {
                flaws_.push_back(
                    {fmt::format("roads/{}", index),
                     fmt::format("it cannot be walked beyond {:.0f}, {:.0f}; keep it "
                                 "clear, bridge any gorge, and keep cliffs and bridges apart",
                                 place->x, place->y)});
            }
        }
    }

    /// Gives the loaded level its layout, and answers whether all is well.
    bool build(const Findings& findings) {
        faults_ = findings.faults;
        if (faults_.empty()) {
            if (auto layout = build_layout(loaded_, content_)) {
                loaded_.layout = std::move(*layout);
            } else {
                report_flaws(layout.error(), level_, file_.name, faults_);
            }
        }
        return faults_.empty();
    }

    const SketchFile& file_;
    const Sketch& sketch_;
    const Content& content_;
    Value level_;
    /// The legend, layers and terrain, until they join `level_`.
    Value cells_;
    Level loaded_;
    std::vector<Placement> placements_;
    std::optional<Land> land_;
    std::vector<Course> roads_;
    /// Of the sketch.
    Flaws flaws_;
    Faults faults_;
};

} // namespace

tl::expected<Generated, Faults> generate_level(const SketchFile& file, const Content& content) {
    return Generator{file, content}.run();
}

} // namespace blobber::generate
