// Plays a replay's steps again, and compares each with what was recorded.
#pragma once

#include "save/replay/lines.h"

#include <filesystem>

namespace blobber::replay {

/// Reads as it plays, so a damaged replay plays as far as it is whole.
class Playback {
public:
    /// Stands at the start of the first game. `file` only names the text in messages, and `content`
    /// must outlive the result.
    [[nodiscard]] static Result<Playback> of(std::string_view text, std::string file,
                                             const Content& content, Provenance provenance);
    [[nodiscard]] static Result<Playback> open(const std::filesystem::path& file,
                                               const Content& content, Provenance provenance);

    /// Plays up to and including the next tick or flush tick, or the start of the next game. In a
    /// fight by turns it also stops before each Command, with the clock held.
    void advance(Events& events);

    [[nodiscard]] const Game& game() const { return game_; }
    /// How many have begun, and how many steps have been played of them all.
    [[nodiscard]] int games() const { return games_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    /// From 0 to 1.
    [[nodiscard]] float progress() const;
    [[nodiscard]] bool over() const { return over_; }
    /// Why it is over before its end, as `FILE:LINE: cause`; empty otherwise.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }
    /// How the recording's provenance differs from this one; empty if it does not.
    [[nodiscard]] const std::string& warning() const { return warning_; }

private:
    Playback(std::string text, std::string file, const Content& content, Provenance provenance);

    [[nodiscard]] std::optional<std::string_view> next_line();
    [[nodiscard]] bool awaits_a_choice() const;
    /// Answers whether `advance` is to go on.
    [[nodiscard]] Result<bool> play_line(Events& events);
    [[nodiscard]] Result<> begin_game(std::string_view json);
    [[nodiscard]] Result<bool> play_step(std::string_view line, Events& events);
    [[nodiscard]] Result<> compare_hash(std::string_view recorded);
    [[nodiscard]] tl::unexpected<std::string> step_differs(std::string_view how) const;

    std::string text_;
    std::string file_;
    const Content* content_;
    Provenance provenance_;
    std::size_t read_{};
    int line_{};
    Game game_;
    Caches caches_;
    int games_{};
    std::int64_t steps_{};
    Change last_change_;
    /// The last step after which the whole World is known to have been as recorded.
    std::int64_t agreed_step_{};
    Ticks agreed_tick_;
    /// Not where another build has given the World another shape.
    bool hashes_compare_ = true;
    bool over_ = false;
    std::string trouble_;
    std::string warning_;
};

} // namespace blobber::replay
