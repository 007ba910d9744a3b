// Stopping the game for a screen, a menu or lost focus.
#pragma once

#include <memory>

namespace blobber {

/// Keeps the game stopped for as long as it lives. It is never saved.
using Hold = std::shared_ptr<const void>;

/// Each owner has a token of its own, so the first to finish cannot free the game under another.
class Holds {
public:
    [[nodiscard]] Hold acquire() const { return token_; }
    [[nodiscard]] bool any() const { return token_.use_count() > 1; }

private:
    Hold token_ = std::make_shared<const char>();
};

} // namespace blobber
