// A save is refused with a cause, or else can be played on.
#include "base/json.h"
#include "fuzz/fuzzing.h"
#include "save/format.h"
#include "support/fixtures.h"

namespace blobber::fuzzing {

void fuzz(std::string_view bytes) {
    const auto document = parse_json(bytes, "save");
    if (!document) {
        return;
    }
    auto game = from_save(*document, "save", test::content());
    require(game || !game.error().empty(), "a refusal has a cause");
    if (game) {
        Playthrough playthrough{test::content(), std::move(*game)};
        play_on(playthrough, 20);
    }
}

} // namespace blobber::fuzzing
