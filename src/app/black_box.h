// What is kept of a run of the program so that trouble can be traced: a replay and a log.
#pragma once

#include "app/launch.h"
#include "save/replay/lines.h"

#include <memory>

namespace blobber {

class Playthrough;

/// This program with that content.
[[nodiscard]] replay::Provenance provenance_of(const Content& content);

/// While it lives, a crash leaves a report in the user folder.
class BlackBox {
public:
    /// It fails if the file of `--record` cannot be written. `messages` must outlive the result.
    [[nodiscard]] static Result<BlackBox> open(const Launch& launch, std::ostream& messages);
    BlackBox(BlackBox&& other) noexcept;
    BlackBox& operator=(BlackBox&& other) = delete;
    ~BlackBox();

    /// The playthrough must last until `stop()` or `close()`, and must not play on after them.
    void record(Playthrough& playthrough);
    void stop();
    /// The next game has other content than the last.
    void forget_content();
    /// What records the game, for a Witness that would come between. There must be one.
    [[nodiscard]] Witness& recorder();
    /// Stops, ends the file of `--record`, and says if that is not whole.
    [[nodiscard]] Result<> close();

    /// Goes both to the log and to the stream that this was opened with.
    [[nodiscard]] std::ostream& messages();
    /// A line for the log alone.
    void note(std::string_view line);

    /// Writes the replay and the log into a new folder, and answers which.
    [[nodiscard]] Result<std::filesystem::path> report();
    struct Crash {
        std::filesystem::path report;
        bool before_any_game = false;
    };
    /// One that the player has not been told of. It answers only once.
    [[nodiscard]] std::optional<Crash> take_earlier_crash();

private:
    class Log;
    struct Parts;
    explicit BlackBox(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace blobber
