// Two ways to come by a copy of a game, each of which must give the very same.
#pragma once

#include "base/result.h"
#include "play/change.h"

namespace blobber::soak {

/// Written as a save's text and loaded again, the Game is as it was.
[[nodiscard]] Result<> check_round_trip(const Game& game, const Content& content);

/// Begins with fresh caches and makes the same changes, so a stale cache parts the two Worlds.
class Twin {
public:
    /// `content` must outlive it.
    Twin(const World& world, const Content& content) : world_{world}, content_{content} {}

    void follow(const Change& change);
    [[nodiscard]] Result<> check_against(const World& world) const;

private:
    World world_;
    const Content& content_;
    Caches caches_;
};

} // namespace blobber::soak
