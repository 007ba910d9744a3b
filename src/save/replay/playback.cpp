#include "save/replay/playback.h"

#include "base/field_reader.h"
#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "save/format.h"
#include "sim/actor/order.h"

#include <fmt/format.h>

namespace blobber::replay {
namespace {

tl::unexpected<std::string> damaged(std::string_view cause) {
    return failure(fmt::format("the replay is damaged: {}", cause));
}

bool is_hexadecimal(std::string_view text, std::size_t digits) {
    return text.size() == digits && text.find_first_not_of("0123456789abcdef") == text.npos;
}

std::string mods_text(const Provenance& provenance) {
    return provenance.mods.empty() ? "no mods"
                                   : fmt::format("mods: {}", fmt::join(provenance.mods, ", "));
}

std::string warning_of(const Provenance& then, const Provenance& now) {
    std::vector<std::string> differences;
    if (then.build != now.build) {
        differences.push_back(
            fmt::format("by another build ({}; this is {})", then.build, now.build));
    }
    if (then.content != now.content) {
        differences.push_back(then.mods == now.mods
                                  ? "with other content"
                                  : fmt::format("with other content (then {}; now {})",
                                                mods_text(then), mods_text(now)));
    }
    return differences.empty()
               ? ""
               : fmt::format("This replay was recorded {}. It stops where it first differs.",
                             fmt::join(differences, " and "));
}

} // namespace

Playback::Playback(std::string text, std::string file, const Content& content,
                   Provenance provenance)
    : text_{std::move(text)}, file_{std::move(file)}, content_{&content},
      provenance_{std::move(provenance)} {}

Result<Playback> Playback::of(std::string_view text, std::string file, const Content& content,
                              Provenance provenance) {
    Playback playback{plain_text(text), std::move(file), content, std::move(provenance)};
    if (const std::string_view first = playback.next_line().value_or(""); first != FIRST_LINE) {
        const bool ours = first.starts_with(FIRST_LINE.substr(0, FIRST_LINE.find(' ') + 1));
        return failure(fmt::format("{}: {}", playback.file_,
                                   ours ? "this replay is in a format that this Blobber cannot read"
                                        : "this is not a Blobber replay"));
    }
    Events none;
    playback.advance(none);
    if (playback.games_ > 0) {
        return playback;
    }
    const std::string why = playback.trouble_.empty()
                                ? playback.file_ + ": no game was begun while this was recorded"
                                : playback.trouble_;
    return failure(playback.warning_.empty() ? why : playback.warning_ + "\n" + why);
}

Result<Playback> Playback::open(const std::filesystem::path& file, const Content& content,
                                Provenance provenance) {
    const Result<std::string> text = read_file(file);
    if (!text) {
        return failure(fmt::format("{}: {}", file.string(), text.error()));
    }
    return of(*text, file.string(), content, std::move(provenance));
}

float Playback::progress() const {
    return static_cast<float>(read_) / static_cast<float>(text_.size());
}

void Playback::advance(Events& events) {
    for (bool going_on = !over_; going_on;) {
        const Result<bool> played = play_line(events);
        going_on = played.value_or(false) && !awaits_a_choice();
        if (!played) {
            over_ = true;
            trouble_ = fmt::format("{}:{}: {}", file_, line_, played.error());
        }
    }
    game_.clock.stepped_rate = !over_ && awaits_a_choice() ? Rate{} : MOVE_RATE;
}

bool Playback::awaits_a_choice() const {
    const std::string_view rest = std::string_view{text_}.substr(read_);
    return rest.substr(0, rest.find(' ')) == word::COMMAND && game_.turn_based() &&
           game_.acting() && hunted(game_.world);
}

/// A last line with no end may be any part of one, unless it is the ending.
std::optional<std::string_view> Playback::next_line() {
    const std::string_view rest = std::string_view{text_}.substr(read_);
    const std::string_view line = rest.substr(0, rest.find('\n'));
    read_ = std::min(read_ + line.size() + 1, text_.size());
    ++line_;
    return line.size() < rest.size() || line == word::END ? std::optional{line} : std::nullopt;
}

Result<bool> Playback::play_line(Events& events) {
    const std::optional<std::string_view> line = next_line();
    if (!line) {
        return failure(fmt::format("the replay is cut short after step {}", steps_));
    }
    const std::string_view first = line->substr(0, line->find(' '));
    const std::string_view rest = line->substr(std::min(first.size() + 1, line->size()));
    if (*line == word::END) {
        over_ = true;
        if (text_.find_first_not_of(" \t\n", read_) != std::string::npos) {
            return damaged("there is more after its end");
        }
        return false;
    }
    if (first == word::GAME) {
        return begin_game(rest).map([] { return false; });
    }
    if (games_ == 0) {
        return damaged("it does not begin with a game");
    }
    if (*line == word::TURNS || *line == word::REAL_TIME) {
        game_.clock.running = *line == word::REAL_TIME;
        return true;
    }
    return first == word::HASH ? compare_hash(rest).map([] { return true; })
                               : play_step(*line, events);
}

Result<> Playback::begin_game(std::string_view json) {
    const auto start = parse_json(json, {});
    if (!start) {
        return damaged(start.error().cause);
    }
    const Value* provenance = start->find("provenance");
    const Value* recorded_hash = start->find("hash");
    const Value* save = start->find("save");
    Provenance recorded;
    Findings findings;
    read_fields(provenance != nullptr ? *provenance : Value{}, {}, recorded, findings);
    if (!findings.faults.empty() || save == nullptr || recorded_hash == nullptr ||
        recorded_hash->as<std::string>() == nullptr) {
        return damaged("a game needs its provenance, hash and save");
    }
    const std::string warning = warning_of(recorded, provenance_);
    if (!warning.empty()) {
        warning_ = warning;
    }
    auto game = from_save(*save, {}, *content_);
    if (!game) {
        return failure("its starting save cannot be loaded: " + game.error().front().cause);
    }
    hashes_compare_ = hash(game->world) == *recorded_hash->as<std::string>();
    if (!hashes_compare_ && warning.empty()) {
        return failure(
            fmt::format("step {}, the starting save, differs from the recording", steps_));
    }
    game_ = std::move(*game);
    // Only the World was recorded from here on. The rest is set as for a clock that never holds.
    game_.choices.presses.clear();
    game_.choices.unseen_stride = {};
    game_.turns = {};
    game_.clock.stepped_rate = MOVE_RATE;
    caches_ = {};
    ++games_;
    agreed_step_ = steps_;
    agreed_tick_ = game_.world.now;
    return {};
}

Result<bool> Playback::play_step(std::string_view line, Events& events) {
    const std::size_t space = std::min(line.rfind(' '), line.size());
    const std::string_view recorded = line.substr(std::min(space + 1, line.size()));
    if (recorded != NO_PULSE && !is_hexadecimal(recorded, NO_PULSE.size())) {
        return damaged("this line is no step");
    }
    Result<Change> change = parse_step(line.substr(0, space), *content_);
    if (!change) {
        const std::string why =
            fmt::format("step {} cannot be read: {}", steps_ + 1, change.error());
        return warning_.empty() ? damaged(why) : failure(why);
    }
    ++steps_;
    last_change_ = std::move(*change);
    if (const auto refused = make_change(game_.world, *content_, caches_, last_change_, events)) {
        return step_differs(". It is refused: " + refused->why);
    }
    game_.choices.aim = game_.world.party.aim;
    if (recorded != NO_PULSE && recorded != pulse(game_.world)) {
        return step_differs("");
    }
    return std::holds_alternative<Command>(last_change_);
}

Result<> Playback::compare_hash(std::string_view recorded) {
    const std::string now = hash(game_.world);
    if (!is_hexadecimal(recorded, now.size())) {
        return damaged("this line is no hash");
    }
    if (hashes_compare_ && recorded != now) {
        if (steps_ == agreed_step_ + 1) {
            return step_differs("");
        }
        return failure(fmt::format("the game differs from the recording by step {} (tick {}), and "
                                   "last agreed with it after step {} (tick {})",
                                   steps_, game_.world.now.count, agreed_step_,
                                   agreed_tick_.count));
    }
    agreed_step_ = steps_;
    agreed_tick_ = game_.world.now;
    return {};
}

tl::unexpected<std::string> Playback::step_differs(std::string_view how) const {
    return failure(fmt::format("step {} ({}, at tick {}) differs from the recording{}", steps_,
                               name_of(last_change_), game_.world.now.count, how));
}

} // namespace blobber::replay
