// The recordings of each sound, and which of them comes next.
#pragma once

#include "base/dice.h"
#include "base/result.h"
#include "content/assets.h"
#include "content/ids.h"

#include <filesystem>
#include <map>

namespace blobber {

/// Its dice are cosmetic: they are no part of the World.
class Takes {
public:
    /// `folder` holds ID-1.ogg, ID-2.ogg and so on.
    explicit Takes(Assets folder);

    /// Looks on the disk.
    [[nodiscard]] int count(const SoundId& sound) const;
    /// A take at random, but never the same one twice running.
    [[nodiscard]] Result<std::filesystem::path> pick(const SoundId& sound);

private:
    struct Known {
        int count{};
        /// From 0.
        int last{};
    };

    [[nodiscard]] std::filesystem::path file(const SoundId& sound, int take) const;

    Assets folder_;
    std::map<SoundId, Known> known_;
    Dice dice_;
};

} // namespace blobber
