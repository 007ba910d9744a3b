// JSON as people write it, made strict; and words for the slips that cannot be made good.
#pragma once

#include <string>
#include <string_view>

namespace blobber {

/// White space to JSON, which `plain_text` never leaves. It stands in for a byte that took no
/// column.
inline constexpr char NO_COLUMN = '\r';

/// As UTF-8, with every token left on its line and column.
[[nodiscard]] std::string strict_json(std::string_view bytes);

/// `; ...` for a known slip in the token at the front of `rest`, or nothing.
[[nodiscard]] std::string_view advice_on_token(std::string_view rest);

} // namespace blobber
