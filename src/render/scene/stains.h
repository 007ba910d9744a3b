// What a fight leaves on floors and walls, for a long while.
#pragma once

#include "render/scene/flourish.h"
#include "render/scene/ground.h"

#include <deque>

namespace blobber::render {

inline constexpr std::size_t MOST_STAINS = 128;
inline constexpr float STAIN_SECONDS = 240.0F;

enum class StainKind : std::uint8_t { Splash, Pool, Chip, Scorch, Rime };

struct Stain {
    StainKind kind{};
    Landing landing;
    float radius{};
    Colour colour{};
    /// Below zero, what makes it has still to arrive.
    float age{};
    int seed{};
    std::vector<Scrap> scraps;
};

class Stains {
public:
    /// Whatever the Flourish leaves, which is mostly nothing.
    void add(const Flourish& flourish, const Level& level, const Content& content);
    void advance(float seconds);

    /// The oldest first.
    [[nodiscard]] const std::deque<Stain>& all() const { return stains_; }

private:
    std::deque<Stain> stains_;
};

} // namespace blobber::render
