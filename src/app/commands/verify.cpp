// `blobber replay --verify`: plays a replay unseen, and says whether it went as recorded.
#include "app/black_box.h"
#include "app/commands/commands.h"
#include "app/report.h"
#include "save/replay/playback.h"

#include <ostream>

namespace blobber {

Exit verify_replay(const Content& content, const std::filesystem::path& file,
                   const Console& console) {
    Result<replay::Playback> playback =
        replay::Playback::open(file, content, provenance_of(content));
    if (!playback) {
        return fail(console, playback.error());
    }
    for (Events events; !playback->over(); events.clear()) {
        playback->advance(events);
    }
    if (!playback->warning().empty()) {
        console.err << playback->warning() << '\n';
    }
    const bool verified = playback->trouble().empty();
    const World& world = playback->game().world;
    print(console.out, object_of({{"verified", verified},
                                  {"games", playback->games()},
                                  {"steps", playback->steps()},
                                  {"play_ticks", world.now},
                                  {"hash", hash(world)}}));
    return verified ? Exit::Done : fail(console, playback->trouble());
}

} // namespace blobber
