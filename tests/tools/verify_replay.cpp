// Plays a replay with only the layers that it needs, for tools/compare-builds. It prints the last
// hash, and exits 1 if any step was not as recorded.
#include "content/loading.h"
#include "save/replay/playback.h"

#include <fmt/core.h>

namespace blobber {
namespace {

Result<> verify(const std::filesystem::path& content_folder, const std::filesystem::path& file) {
    const auto content = load_content({{content_folder}});
    if (!content) {
        return failure(content.error().front().text());
    }
    Result<replay::Playback> playback =
        replay::Playback::open(file, *content, replay::Provenance::of(*content, "verify_replay"));
    if (!playback) {
        return failure(playback.error());
    }
    for (Events events; !playback->over(); events.clear()) {
        playback->advance(events);
    }
    const World& world = playback->game().world;
    fmt::print("{} after {} steps, at tick {} in {}\n", hash(world), playback->steps(),
               world.now.count, world.level.text);
    return playback->trouble().empty() ? Result<>{} : failure(playback->trouble());
}

} // namespace
} // namespace blobber

int main(int count, char** arguments) {
    const blobber::Result<> verified =
        count == 3 ? blobber::verify(arguments[1], arguments[2])
                   : blobber::failure("usage: verify_replay CONTENT_FOLDER REPLAY");
    if (!verified) {
        fmt::print(stderr, "{}\n", verified.error());
    }
    return verified ? 0 : 1;
}
