// What a soak prints and keeps.
#pragma once

#include "app/black_box.h"
#include "app/soak/checks/auditor.h"

namespace blobber::soak {

[[nodiscard]] std::string progress_line(const Tally& tally);

/// The last line.
[[nodiscard]] Value summary_of(const Tally& tally, std::uint64_t seed,
                               const std::optional<Breach>& breach);

/// Keeps the replay, the log and a save in a new folder beside the user folder, and says what
/// broke, when, and how to see it again.
[[nodiscard]] std::string report_breach(const Breach& breach, const Tally& tally,
                                        const Content& content, const Launch& launch,
                                        BlackBox& black_box);

} // namespace blobber::soak
