// `blobber replay --film`: plays a replay on a pretend clock, once for its sound and once for its
// pictures. The first is quick, and also finds how long the film will be.
#include "app/commands/commands.h"
#include "app/display.h"
#include "app/film/encoder.h"
#include "app/pretend_clock.h"
#include "app/report.h"
#include "app/temporary_folder.h"
#include "render/capture.h"

#include <fmt/core.h>

#include <fstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;

/// Progress is told this many times.
constexpr std::int64_t PROGRESS_STEPS = 20;

class Filming {
public:
    Filming(const Content& content, Launch launch, FilmOptions options, std::ostream& messages)
        : content_{content}, launch_{std::move(launch)}, options_{std::move(options)},
          messages_{messages} {
        launch_.record.clear();
        if (launch_.user_folder.empty()) {
            launch_.user_folder = scratch_.path();
        }
    }

    [[nodiscard]] Result<> run() {
        return check_destination()
            .and_then(film::find_encoder)
            .and_then([&] { return record_sound(); })
            .and_then([&] { return record_pictures(); });
    }
    [[nodiscard]] std::int64_t frames() const { return frames_; }
    /// Why the film ends before the recording does, if it does.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

private:
    using Take = std::function<Result<>(MainLoop&, std::int64_t frame)>;

    [[nodiscard]] Result<> check_destination() const {
        std::error_code ignored;
        const auto refused = [&](std::string_view why) {
            return failure(fmt::format("The film {} cannot be written: {}", options_.out, why));
        };
        if (!fs::path{options_.out}.has_extension()) {
            return refused("its name needs an ending such as .mp4, .webm or .gif");
        }
        if (fs::equivalent(options_.out, options_.replay, ignored)) {
            return refused("it is the recording itself");
        }
        if (!fs::is_directory(fs::absolute(options_.out, ignored).parent_path(), ignored)) {
            return refused("its folder does not exist");
        }
        return {};
    }

    /// Calls `take` after each frame.
    [[nodiscard]] Result<> play(Sound sound, std::ostream& messages, const Take& take) {
        const auto made = MainLoop::create(content_, launch_, Hands::Pretend, sound, messages);
        if (!made) {
            return failure(made.error());
        }
        MainLoop& loop = **made;
        loop.interface().hide_replay_sign();
        Result<> going = loop.host().show_replay(options_.replay, Audience::Camera);
        PretendClock clock{options_.rate};
        for (std::int64_t frame = 0; going; ++frame) {
            loop.frame(clock.next_frame());
            if (!loop.host().showing_replay()) {
                break;
            }
            going = take(loop, frame);
        }
        trouble_ = loop.host().replay_trouble();
        return going;
    }

    [[nodiscard]] Result<> record_sound() {
        std::error_code ignored;
        fs::create_directories(scratch_.path(), ignored);
        std::ofstream track{sound_file(), std::ios::binary};
        const auto take = [&](MainLoop& loop, std::int64_t frame) -> Result<> {
            const std::vector<std::int16_t> mix = loop.speakers().take_mix(
                static_cast<int>(share_of(SAMPLE_RATE, frame, options_.rate)));
            track.write(reinterpret_cast<const char*>(mix.data()),
                        static_cast<std::streamsize>(std::span{mix}.size_bytes()));
            frames_ = frame + 1;
            if (!track.flush()) {
                return failure(fmt::format("The film's sound cannot be kept in {}: {}",
                                           sound_file().string(),
                                           std::generic_category().message(errno)));
            }
            return {};
        };
        return play(Sound::Captured, messages_, take);
    }

    [[nodiscard]] Result<> record_pictures() {
        const auto display = Display::open(launch_, Visibility::Unseen);
        if (!display) {
            return failure(display.error());
        }
        film::Encoder encoder{options_.out,
                              {launch_.size, options_.rate, sound_file(), SAMPLE_RATE}};
        std::ostream told_already{nullptr};
        const auto take = [&](MainLoop& loop, std::int64_t frame) {
            tell_progress(frame + 1);
            return (*display)->draw(loop).and_then(
                [&] { return encoder.add(render::capture(launch_.size)); });
        };
        return play(Sound::Off, told_already, take).and_then([&] { return encoder.finish(); });
    }

    void tell_progress(std::int64_t done) const {
        if (done == 1 || done * PROGRESS_STEPS / frames_ != (done - 1) * PROGRESS_STEPS / frames_) {
            messages_ << fmt::format("Filming: {}% (frame {} of {})\n", 100 * done / frames_, done,
                                     frames_)
                      << std::flush;
        }
    }

    [[nodiscard]] fs::path sound_file() const { return scratch_.path() / "sound.raw"; }

    const Content& content_;
    Launch launch_;
    FilmOptions options_;
    std::ostream& messages_;
    TemporaryFolder scratch_;
    std::int64_t frames_{};
    std::string trouble_;
};

} // namespace

Exit film_replay(const Content& content, const Launch& launch, const FilmOptions& options,
                 const Console& console) {
    Filming filming{content, launch, options, console.err};
    if (const Result<> filmed = filming.run(); !filmed) {
        return fail(console, filmed.error());
    }
    print(console.out,
          object_of({{"film", options.out},
                     {"frames", filming.frames()},
                     {"seconds", static_cast<double>(filming.frames()) / options.rate}}));
    return filming.trouble().empty() ? Exit::Done
                                     : fail(console, filming.trouble() + "\nThe film ends there.");
}

} // namespace blobber
