// Streams looping music and crossfades it, which SDL_mixer, with its one stream, cannot.
#pragma once

#include "base/result.h"

#include <filesystem>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

struct stb_vorbis;

namespace blobber {

inline constexpr float CROSSFADE_SECONDS = 2.0F;

/// `mix()` may be called from another thread than the rest.
class MusicMixer {
public:
    /// Brings in an Ogg Vorbis file. One that was still fading out comes back from where it is.
    [[nodiscard]] Result<> fade_in(const std::filesystem::path& file);
    /// Lets go of whatever is playing.
    void fade_out();
    void set_gain(float gain);

    /// Fills `samples`, left and right in turn.
    void mix(std::span<float> samples);

private:
    struct Piece {
        std::filesystem::path file;
        std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder;
        bool wanted = true;
        /// From 0 to 1.
        float presence{};
    };

    void add(Piece& piece, std::span<float> samples);

    std::mutex mutex_;
    std::vector<Piece> pieces_;
    std::vector<float> decoded_;
    float gain_ = 1.0F;
};

} // namespace blobber
