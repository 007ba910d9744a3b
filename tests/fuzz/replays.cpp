// A replay plays, or stops and says why.
#include "fuzz/fuzzing.h"
#include "save/replay/playback.h"
#include "support/fixtures.h"

namespace blobber::fuzzing {

void fuzz(std::string_view bytes) {
    static const auto provenance = replay::Provenance::of(test::content(), "fuzz");
    auto playback = replay::Playback::of(bytes, "replay", test::content(), provenance);
    require(playback || !playback.error().empty(), "a refusal has a cause");
    for (Events events; playback && !playback->over(); events.clear()) {
        playback->advance(events);
    }
}

} // namespace blobber::fuzzing
