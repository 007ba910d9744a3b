// What the bot goes to next, out of a fight: errands first, then a puzzle, and last a way out.
#pragma once

#include "bot/delving.h"
#include "bot/itinerary.h"
#include "bot/navigator.h"

#include <set>

namespace blobber {

class Agenda {
public:
    /// With a `delving`, its way out of a level is down.
    explicit Agenda(std::optional<Delving> delving = {}) : delving_{std::move(delving)} {}

    [[nodiscard]] const std::optional<Delving>& delving() const { return delving_; }

    /// Plans the way to the best thing that can be got to.
    void plan(const World& world, const Content& content, Navigator& navigator);

    /// Whether to use it as soon as it is in reach.
    [[nodiscard]] bool wants(const World& world, const Content& content, const FixtureId& id) const;
    void note_use(const FixtureId& id);

    /// For the report of a run that stuck.
    [[nodiscard]] std::string_view purpose() const { return purpose_; }

private:
    [[nodiscard]] bool plan_errand(const World& world, const Content& content,
                                   Navigator& navigator);
    [[nodiscard]] bool plan_way_out(const World& world, const Content& content,
                                    Navigator& navigator);

    std::optional<Delving> delving_;
    Itinerary itinerary_;
    LevelId level_;
    /// The shops that it has been to since it came to this level.
    std::set<FixtureId> browsed_;
    /// A lever or a way out that it is making for.
    std::optional<FixtureId> chosen_;
    /// While it is on its way there, it keeps to it.
    std::vector<int> chosen_spans_;
    std::string_view purpose_ = "starting";
};

} // namespace blobber
