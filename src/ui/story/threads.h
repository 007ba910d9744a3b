// Which of a person's topics are shown, as one leads on to others.
#pragma once

#include "sim/story/talk.h"

namespace blobber::ui {

/// The topics that a person offers just now.
class Offered {
public:
    Offered(const World& world, const Content& content, PersonId person);

    /// The follow-ups of a topic. For none, those that the talk opens with: they include any
    /// follow-up whose own topic cannot be asked again for nothing.
    [[nodiscard]] std::vector<const Topic*> after(const std::string& topic) const;
    /// It has not been asked, or it leads to one that has not.
    [[nodiscard]] bool is_fresh(const Topic& topic) const;
    [[nodiscard]] bool leads_to_fresh(const std::string& topic) const;

private:
    /// A fresh follow-up that waited on the story, such as handing a thing in.
    [[nodiscard]] bool is_news(const Topic& topic) const;
    [[nodiscard]] bool is_free(const std::string& topic) const;

    const World* world_;
    PersonId person_;
    std::vector<const Topic*> topics_;
};

/// The topics that have led to where the talk is.
class Thread {
public:
    /// The topic whose follow-ups are shown; empty at the opening.
    [[nodiscard]] std::string at() const { return way_.empty() ? "" : way_.back(); }
    /// Goes on to the follow-ups of what was asked, or else back to the last with any that are
    /// fresh.
    void follow(const Offered& offered, const std::string& asked);
    void go_back() { way_.pop_back(); }

private:
    std::vector<std::string> way_;
};

} // namespace blobber::ui
