// Reads the figures out of a tooltip's text.
#include "ui/tips/claims.h"

#include <gtest/gtest.h>

namespace blobber::ui {
namespace {

constexpr std::string_view DIGITS = "0123456789";

std::size_t number_end(std::string_view text, std::size_t start) {
    return std::min(text.find_first_not_of("0123456789.", start), text.size());
}

} // namespace

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> found;
    for (std::size_t at = text.find_first_of(DIGITS); at != std::string_view::npos;
         at = text.find_first_of(DIGITS, number_end(text, at))) {
        const double size = std::stod(std::string(text.substr(at, number_end(text, at) - at)));
        found.push_back(text.substr(0, at).ends_with("−") ? -size : size);
    }
    return found;
}

std::vector<double> Claim::numbers() const {
    return numbers_in(value);
}

std::string Claim::shape() const {
    std::string left = value;
    for (std::size_t at = 0; (at = left.find_first_of(DIGITS)) != std::string::npos;) {
        left.replace(at, number_end(left, at) - at, "#");
    }
    return left;
}

Ticks Claim::time() const {
    return Ticks::from_seconds(numbers().at(numbers().size() - 1) *
                               (value.ends_with(" min") ? 60 : 1));
}

double Claim::chance() const {
    return shape().starts_with("#% chance") ? number() : 100;
}

Claims::~Claims() {
    for (const Claim& claim : claims_) {
        EXPECT_TRUE(claim.taken) << "nothing checks the line " << claim.text << ": " << claim.value;
    }
}

const Claim* Claims::take(std::string_view text) {
    for (Claim& claim : claims_) {
        if (claim.text == text && !std::exchange(claim.taken, true)) {
            return &claim;
        }
    }
    return nullptr;
}

const Claim* Claims::take_starting(std::string_view start) {
    const auto found = std::ranges::find_if(claims_, [start](const Claim& claim) {
        return !claim.taken && claim.text.starts_with(start);
    });
    return found != claims_.end() ? take(found->text) : nullptr;
}

double Claims::take_number(std::string_view text) {
    const Claim* claim = take(text);
    return claim != nullptr ? claim->number() : 0;
}

std::vector<Claim> Claims::take_timed(std::string_view when) {
    std::vector<Claim> found;
    for (Claim& claim : claims_) {
        if (const std::size_t at = claim.text.find(when); at != std::string::npos) {
            found.push_back({claim.text.substr(0, at), claim.value});
            claim.taken = true;
        }
    }
    return found;
}

std::vector<std::vector<Claim>> parts_of(const TipLines& lines) {
    std::vector<std::vector<Claim>> parts(1);
    for (const TipLine& line : lines) {
        if (line.kind == TipLine::Kind::Heading) {
            parts.emplace_back();
        } else if (line.kind == TipLine::Kind::Detail) {
            parts.back().back().details.push_back({line.text, line.value});
        } else if (line.kind != TipLine::Kind::Story) {
            parts.back().push_back({line.text, line.value});
        }
    }
    return parts;
}

void expect_chance(std::size_t happened, std::size_t tries, double percent) {
    const double part = std::min(percent / 100, 1.0);
    const double expected = static_cast<double>(tries) * part;
    const double spread = std::sqrt(expected * (1 - part));
    EXPECT_GT(tries, 0);
    EXPECT_NEAR(static_cast<double>(happened), expected, spread > 0 ? 5 * spread + 2 : 0)
        << "of " << tries << " tries, at " << percent << '%';
}

} // namespace blobber::ui
