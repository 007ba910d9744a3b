// A tooltip's text as claims, each of which a test must take up.
#pragma once

#include "ui/tips/tip.h"

namespace blobber::ui {

struct Claim {
    std::string text;
    std::string value;
    /// The lines under it that explain it.
    std::vector<Claim> details;
    bool taken = false;

    /// The numbers in its value, with their signs.
    [[nodiscard]] std::vector<double> numbers() const;
    [[nodiscard]] double number() const { return numbers().at(0); }
    /// Its value with `#` for each number.
    [[nodiscard]] std::string shape() const;
    /// The last number, which is followed by "s" or "min".
    [[nodiscard]] Ticks time() const;
    /// 100 unless it names one.
    [[nodiscard]] double chance() const;
};

class Claims {
public:
    explicit Claims(std::vector<Claim> claims) : claims_(std::move(claims)) {}
    Claims(const Claims&) = delete;
    Claims& operator=(const Claims&) = delete;
    /// Fails the test for each claim that was not taken.
    ~Claims();

    /// The first with this text that has not been taken, or null.
    const Claim* take(std::string_view text);
    const Claim* take_starting(std::string_view start);
    /// Its number, or zero if there is no such claim.
    double take_number(std::string_view text);
    /// Those whose text goes on with `when`, without that.
    std::vector<Claim> take_timed(std::string_view when);

private:
    std::vector<Claim> claims_;
};

/// The lines before the first heading, and then those under each. The author's words are left out.
[[nodiscard]] std::vector<std::vector<Claim>> parts_of(const TipLines& lines);

[[nodiscard]] std::vector<double> numbers_in(std::string_view text);

/// So many of so many tries is what a chance of `percent` would give, all but always.
void expect_chance(std::size_t happened, std::size_t tries, double percent);

} // namespace blobber::ui
