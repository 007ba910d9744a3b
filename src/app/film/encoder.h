// Turns pictures and a sound track into a video file, through ffmpeg.
#pragma once

#include "base/system/child_process.h"
#include "render/art/image.h"

namespace blobber::film {

struct Format {
    glm::ivec2 size{};
    int frames_a_second{};
    /// A file of 16-bit stereo samples in this machine's byte order, and their rate.
    std::filesystem::path sound;
    int sound_rate{};
};

/// Says how to get ffmpeg, if it cannot be run.
[[nodiscard]] Result<> find_encoder();

/// The film is written beside `file`, whose ending chooses its kind, and takes its place when
/// whole.
class Encoder {
public:
    Encoder(std::filesystem::path file, const Format& format);
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder();

    [[nodiscard]] Result<> add(const render::Image& picture);
    [[nodiscard]] Result<> finish();

private:
    [[nodiscard]] tl::unexpected<std::string> not_written(std::string_view cause) const;

    std::filesystem::path file_;
    std::filesystem::path unfinished_;
    Result<std::unique_ptr<ChildProcess>> ffmpeg_;
};

} // namespace blobber::film
