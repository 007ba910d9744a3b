// Finds the takes of a sound on the disk when it is first asked for.
#include "audio/takes.h"

namespace blobber {

Takes::Takes(std::filesystem::path folder) : folder_{std::move(folder)} {}

std::filesystem::path Takes::file(const SoundId& sound, int take) const {
    return folder_ / (sound.text + "-" + std::to_string(take + 1) + ".ogg");
}

int Takes::count(const SoundId& sound) const {
    int found = 0;
    std::error_code unreadable;
    while (std::filesystem::is_regular_file(file(sound, found), unreadable)) {
        ++found;
    }
    return found;
}

Result<std::filesystem::path> Takes::pick(const SoundId& sound) {
    if (!known_.contains(sound)) {
        known_[sound].count = count(sound);
    }
    Known& known = known_.at(sound);
    if (known.count == 0) {
        return failure(file(sound, 0).string() + " is missing");
    }
    if (known.count > 1) {
        known.last = (known.last + 1 + dice_.below(known.count - 1)) % known.count;
    }
    return file(sound, known.last);
}

} // namespace blobber
