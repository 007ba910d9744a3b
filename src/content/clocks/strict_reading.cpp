#include "content/clocks/strict_reading.h"

#include "base/json.h"
#include "base/json_leniency.h"
#include "base/text.h"

#include <algorithm>
#include <optional>

namespace blobber::clocks {
namespace {

/// Of whatever follows this text.
Position position_after(std::string_view text) {
    const std::string_view line = text.substr(text.rfind('\n') + 1);
    const auto begins_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {1 + static_cast<int>(std::ranges::count(text, '\n')),
            1 + static_cast<int>(std::ranges::count_if(line, begins_a_letter))};
}

/// The lenient reader mends a slip in place, so the first byte that it changes is the first slip.
std::optional<Fault> first_slip(std::string_view bytes) {
    const std::string written = plain_text(bytes);
    const std::string mended = strict_json(bytes);
    const auto slip = std::ranges::mismatch(written, mended).in1;
    if (slip == written.end() || *slip == '\0') {
        return std::nullopt;
    }
    const std::string_view cause = *slip == ','   ? "no comma may follow the last item"
                                   : *slip == '/' ? "comments are not allowed"
                                                  : "true, false and null are in lower case";
    return Fault{
        {}, position_after({written.begin(), slip}), "not valid JSON: " + std::string{cause}};
}

} // namespace

tl::expected<Value, Fault> parse_strictly(std::string_view bytes) {
    tl::expected<Value, Fault> parsed = parse_json(bytes, {});
    const auto order = [](const Fault& fault) {
        return std::pair{fault.position.line, fault.position.column};
    };
    if (const auto slip = first_slip(bytes);
        slip && (parsed || order(*slip) <= order(parsed.error()))) {
        return tl::unexpected{*slip};
    }
    // The advice to write a comment another way would only lead to the next refusal.
    if (const std::string_view advice = advice_on_token("#");
        !parsed && parsed.error().cause.ends_with(advice)) {
        parsed.error().cause = "not valid JSON: comments are not allowed";
    }
    return parsed;
}

} // namespace blobber::clocks
