#include "bot/agenda.h"

#include "bot/errands.h"
#include "bot/puzzles.h"
#include "content/places.h"
#include "sim/story/conditions.h"

namespace blobber {
namespace {

bool leads_to(Navigator& navigator, const World& world, const Content& content,
              const std::vector<int>& goals) {
    navigator.plan(world, content, goals);
    return navigator.leg(world, content).has_value();
}

/// Empty if it would not let the party through now.
std::vector<int> spans_of_way(const World& world, const Content& content, const std::string& name) {
    const Level& level = level_of(world, content);
    if (const auto door = level.fixtures.find(name);
        door != level.fixtures.end() && leads_away(door->second.effects)) {
        return all_hold(world, door->second.needs) ? spans_to_use(world, content, {name})
                                                   : std::vector<int>{};
    }
    const Trigger& trigger = level.triggers.at(name);
    return all_hold(world, trigger.when) ? spans_in(level.layout, *trigger.zone)
                                         : std::vector<int>{};
}

} // namespace

void Agenda::plan(const World& world, const Content& content, Navigator& navigator) {
    if (std::exchange(level_, world.level) != world.level) {
        browsed_.clear();
        chosen_spans_.clear();
    }
    const bool barred = chosen_ && !chosen_spans_.empty() &&
                        !all_hold(world, level_of(world, content).fixtures.at(chosen_->text).needs);
    if (!chosen_spans_.empty() && !barred && leads_to(navigator, world, content, chosen_spans_)) {
        return;
    }
    chosen_.reset();
    chosen_spans_.clear();
    if (plan_errand(world, content, navigator)) {
        return;
    }
    Navigator trial;
    chosen_ = next_move(world, content, [&](const World& after) {
        return Agenda{*this}.plan_errand(after, content, trial);
    });
    if (chosen_) {
        purpose_ = "working a mechanism";
        chosen_spans_ = spans_to_use(world, content, *chosen_);
        navigator.plan(world, content, chosen_spans_);
    } else if (!plan_way_out(world, content, navigator)) {
        purpose_ = "finding no way to anything";
    }
}

bool Agenda::plan_errand(const World& world, const Content& content, Navigator& navigator) {
    const auto sets_out = [&](std::string_view purpose, const std::vector<int>& goals) {
        purpose_ = purpose;
        return leads_to(navigator, world, content, goals);
    };
    return sets_out("going back for its remains", remains_spans(world, content)) ||
           sets_out("clearing the level", errand_spans(world, content, browsed_)) ||
           sets_out("following the story", story_spans(world, content));
}

bool Agenda::plan_way_out(const World& world, const Content& content, Navigator& navigator) {
    purpose_ = "making for the way out";
    if (delving_) {
        chosen_ = delving_->way(world, content);
        chosen_spans_ = chosen_ ? spans_to_use(world, content, *chosen_) : std::vector<int>{};
        return leads_to(navigator, world, content, chosen_spans_);
    }
    for (const PlaceId& way : itinerary_.ways_on(world, content)) {
        const std::string name = split(content, way).name;
        const auto opens = [&](const World& then) {
            return leads_to(navigator, then, content, spans_of_way(then, content, name));
        };
        if (opens(world)) {
            chosen_spans_ = spans_of_way(world, content, name);
            if (world.here().fixtures.contains(name)) {
                chosen_ = {name};
            }
            return true;
        }
        chosen_ = next_move(world, content, opens);
        if (chosen_) {
            chosen_spans_ = spans_to_use(world, content, *chosen_);
            return leads_to(navigator, world, content, chosen_spans_);
        }
        itinerary_.give_up(world, content, way);
    }
    return false;
}

bool Agenda::wants(const World& world, const Content& content, const FixtureId& id) const {
    return chosen_ && level_ == world.level ? id == *chosen_
                                            : worth_using(world, content, id, browsed_);
}

void Agenda::note_use(const FixtureId& id) {
    browsed_.insert(id);
    chosen_.reset();
    chosen_spans_.clear();
}

} // namespace blobber
