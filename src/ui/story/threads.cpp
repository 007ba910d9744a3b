// Sorts the topics on offer by what leads to them.
#include "ui/story/threads.h"

#include "sim/story/conditions.h"

#include <algorithm>

namespace blobber::ui {

Offered::Offered(const World& world, const Content& content, PersonId person)
    : world_(&world), person_(std::move(person)), topics_(topics_of(world, content, person_)) {}

bool Offered::is_free(const std::string& topic) const {
    return std::ranges::any_of(topics_, [&](const Topic* each) {
        return each->id == topic && each->effects.empty() && all_hold(*world_, each->needs);
    });
}

std::vector<const Topic*> Offered::after(const std::string& topic) const {
    std::vector<const Topic*> found;
    std::ranges::copy_if(topics_, std::back_inserter(found), [&](const Topic* each) {
        return topic.empty() ? !is_free(each->after) || is_news(*each) : each->after == topic;
    });
    std::ranges::stable_partition(found, [this](const Topic* each) { return is_news(*each); });
    return found;
}

bool Offered::is_news(const Topic& topic) const {
    return !topic.after.empty() && !topic.when.empty() && is_fresh(topic);
}

bool Offered::is_fresh(const Topic& topic) const {
    const auto is_hidden_behind = [this](const Topic* each) {
        return each->when.empty() && is_fresh(*each);
    };
    return !has_asked(*world_, person_, topic.id) ||
           (is_free(topic.id) && std::ranges::any_of(topics_, [&](const Topic* each) {
                return each->after == topic.id && is_hidden_behind(each);
            }));
}

bool Offered::leads_to_fresh(const std::string& topic) const {
    return std::ranges::any_of(after(topic), [this](const Topic* each) { return is_fresh(*each); });
}

void Thread::follow(const Offered& offered, const std::string& asked) {
    if (!offered.after(asked).empty()) {
        way_.push_back(asked);
        return;
    }
    while (!way_.empty() && !offered.leads_to_fresh(way_.back())) {
        way_.pop_back();
    }
}

} // namespace blobber::ui
