#include "app/film/encoder.h"

#include "app/local_time.h"

#include <fmt/core.h>

#include <bit>

namespace blobber::film {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view GAVE_UP = "ffmpeg gave up, for the reason above";

/// ffmpeg would take a name with a colon for an address, and one with a dash for an option.
std::string as_file(const fs::path& file) {
    return "file:" + file.string();
}

std::vector<std::string> arguments_for(const fs::path& file, const Format& format) {
    const std::string size = fmt::format("{}x{}", format.size.x, format.size.y);
    const std::string samples = std::endian::native == std::endian::little ? "s16le" : "s16be";
    // Most players want even sides and halved colour, and take a film of this size to be BT.709.
    const std::string video = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,"
                              "format=yuv420p,setparams=colorspace=bt709";
    const std::string gif = "split[a][b];[a]palettegen[colours];[b][colours]paletteuse";
    // clang-format off
    return {"ffmpeg", "-loglevel", "error", "-y",
            "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size,
            "-framerate", std::to_string(format.frames_a_second), "-i", "pipe:0",
            "-f", samples, "-ar", std::to_string(format.sound_rate), "-ac", "2",
            "-i", as_file(format.sound),
            "-vf", file.extension() == ".gif" ? gif : video, as_file(file)};
    // clang-format on
}

} // namespace

Result<> find_encoder() {
    // It makes one blank frame and throws it away, since its -version cannot be kept quiet.
    const auto trial = ChildProcess::start({"ffmpeg", "-loglevel", "error", "-f", "lavfi", "-i",
                                            "nullsrc", "-frames", "1", "-f", "null", "-"});
    if (trial) {
        return {};
    }
    return failure(fmt::format("A film is written by ffmpeg, which cannot be run ({}). Install it "
                               "and try again; on Debian: sudo apt install ffmpeg",
                               trial.error()));
}

Encoder::Encoder(fs::path file, const Format& format)
    : file_{std::move(file)},
      unfinished_{unused_name(file_.parent_path(), file_.stem().string() + ".unfinished-",
                              file_.extension().string())},
      ffmpeg_{ChildProcess::start(arguments_for(unfinished_, format))} {}

Encoder::~Encoder() {
    if (ffmpeg_) {
        ffmpeg_->reset();
    }
    std::error_code ignored;
    fs::remove(unfinished_, ignored);
}

tl::unexpected<std::string> Encoder::not_written(std::string_view cause) const {
    return failure(fmt::format("The film {} was not written: {}", file_.string(), cause));
}

Result<> Encoder::add(const render::Image& picture) {
    if (!ffmpeg_) {
        return not_written(ffmpeg_.error());
    }
    return (*ffmpeg_)->feed(std::as_bytes(std::span{picture.pixels})) ? Result<>{}
                                                                      : not_written(GAVE_UP);
}

Result<> Encoder::finish() {
    if (!ffmpeg_ || !(*ffmpeg_)->finish()) {
        return not_written(ffmpeg_ ? GAVE_UP : ffmpeg_.error());
    }
    std::error_code error;
    fs::rename(unfinished_, file_, error);
    return error ? not_written(error.message()) : Result<>{};
}

} // namespace blobber::film
