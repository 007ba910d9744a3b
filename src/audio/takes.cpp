// Finds the takes of a sound on the disk when it is first asked for.
#include "audio/takes.h"

namespace blobber {

Takes::Takes(Assets folder) : folder_{std::move(folder)} {}

std::filesystem::path Takes::file(const SoundId& sound, int take) const {
    // Whoever has the first take has them all, so a mod's are never mixed with the game's.
    return folder_.file(sound.text + "-1.ogg")
        .replace_filename(
            std::filesystem::path{sound.text + "-" + std::to_string(take + 1) + ".ogg"}.filename());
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
