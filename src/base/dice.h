// Seeded random numbers that are the same on every machine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace blobber {

/// A roll as content writes it: "2d6+3", or a plain "5".
struct Roll {
    int count{};
    int sides{};
    int bonus{};

    [[nodiscard]] static std::optional<Roll> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] int mean() const { return count * (sides + 1) / 2 + bonus; }
    bool operator==(const Roll&) const = default;
};

/// One stream of random numbers (SplitMix64).
struct Dice {
    std::uint64_t state{};

    /// Streams of one seed with different names are independent.
    [[nodiscard]] static Dice seeded(std::uint64_t seed, std::string_view name);

    std::uint64_t next();
    /// From 0 to `limit` - 1.
    int below(int limit);
    float between(float low, float high);
    bool percent(int chance) { return below(100) < chance; }
    /// Never less than zero.
    int roll(const Roll& roll);

    bool operator==(const Dice&) const = default;
};

} // namespace blobber
