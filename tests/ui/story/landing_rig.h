// A Rig at the landing, which carries out what the screens ask for, as the application does.
#pragma once

#include "ui/rig.h"

namespace blobber::ui {

class LandingRig : public Rig {
protected:
    LandingRig();

    /// The shipped content with support/landing.h.
    [[nodiscard]] static const Content& content();

    World& world() { return game->world; }
    void must(const Command& command);
    void follow(const Requests& requests);
    void tap(std::string_view label) { follow(click(label)); }
    void use(const std::string& fixture) { must(command::Use{{fixture}}); }
    /// Osk's topics, with no screen.
    void ask_about(std::initializer_list<const char*> topics);
    /// The party has seen the whole level.
    void explore();
    [[nodiscard]] bool shows(std::string_view words) const;
};

} // namespace blobber::ui
