#include "app/saving.h"

#include "app/save_cards.h"
#include "base/overloaded.h"
#include "save/catalogue.h"
#include "sim/actor/order.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace blobber {
namespace {

/// A party that has fallen can still wake.
bool in_progress(const Game* game) {
    return game != nullptr && game->world.outcome != Outcome::Victory;
}

/// Loading this would not drop the player into a fight, a fall or the middle of a rest.
bool is_safe(const World& world) {
    return world.party.body.grounded && world.here().shots.empty() && !hunted(world) &&
           !world.party.camp;
}

bool calls_for_an_autosave(const Event& event) {
    return event.kind == EventKind::Checkpoint || event.kind == EventKind::Rested;
}

bool is_automatic(const Saving::Destination& destination) {
    return std::visit(
        Overloaded{[](const std::string& slot) { return slot == OPENING_SLOT; },
                   [](const Series& series) { return series.stem == AUTOSAVES.stem; }},
        destination);
}

Result<std::string> write(const Game& game, const Content& content,
                          const std::filesystem::path& user_folder,
                          const Saving::Destination& destination, const std::string& name) {
    using Clock = std::chrono::system_clock;
    const Catalogue saves = list_saves(user_folder);
    const auto* series = std::get_if<Series>(&destination);
    const std::string slot =
        series != nullptr ? next_slot(saves, *series) : std::get<std::string>(destination);
    const std::int64_t date = std::max<std::int64_t>(Clock::to_time_t(Clock::now()), 0);
    return save_game(game, content, user_folder, slot, {name, date, next_serial(saves)}).map([&] {
        return std::string{slot};
    });
}

/// An empty one, if it cannot be read.
SaveHeader header_in(const std::filesystem::path& user_folder, std::string_view slot,
                     Edition edition) {
    const Result<SlotFiles> files = files_of(user_folder, slot);
    if (!files) {
        return {};
    }
    return read_header_of(edition == Edition::Backup ? files->backup : files->save)
        .value_or(SaveHeader{});
}

/// A paragraph to go before the cause; empty if no mod is missing.
std::string advice_on_mods(const std::vector<std::string>& missing) {
    if (missing.empty()) {
        return {};
    }
    const bool several = missing.size() > 1;
    const std::string names = fmt::format("{}", fmt::join(missing, "\", \""));
    return fmt::format("This save was made with the {} \"{:.200}\". Switch {} on under Mods in the "
                       "main menu, then load again.\n\n",
                       several ? "mods" : "mod", names, several ? "them" : "it");
}

} // namespace

Saving::Saving(const Content& content, std::filesystem::path user_folder, ui::Interface& interface)
    : content_{content}, user_folder_{std::move(user_folder)}, interface_{interface} {}

void Saving::begin(const Game& game) {
    for (Job& job : jobs_) {
        job.game.reset();
    }
    forgo_thumbnail();
    level_ = game.world.level;
    autosave_at_ = game.world.now + AUTOSAVE_INTERVAL;
    leaving_refused_at_.reset();
    for (const std::string& mod : std::exchange(missing_mods_, {})) {
        interface_.tell(
            fmt::format("This was saved with the mod \"{}\", which is not in use.", mod));
    }
}

void Saving::follow(const Game& game, const Events& events) {
    const World& world = game.world;
    const bool arrived = std::exchange(level_, world.level) != world.level;
    if (!suspended_ && world.outcome == Outcome::Playing &&
        (arrived || std::ranges::any_of(events, calls_for_an_autosave) ||
         (world.now >= autosave_at_ && is_safe(world)))) {
        save(&game, AUTOSAVES);
    }
}

Saving::Writing Saving::after_the_rest(std::function<Result<std::string>()> work) const {
    return std::async(std::launch::async,
                      [before = jobs_.empty() ? Writing{} : jobs_.back().writing,
                       work = std::move(work)]() mutable {
                          if (before.valid()) {
                              std::exchange(before, {}).wait();
                          }
                          return work();
                      });
}

Result<> Saving::start(const Game* game, Destination destination, std::string name) {
    if (!in_progress(game)) {
        return failure("There is no game in progress to save.");
    }
    if (suspended_) {
        return failure("A test run is not saved.");
    }
    autosave_at_ = game->world.now + AUTOSAVE_INTERVAL;
    const bool automatic = is_automatic(destination);
    auto copy = std::make_shared<const Game>(*game);
    unpictured_.push_back(
        after_the_rest([this, copy, destination = std::move(destination), name = std::move(name)] {
            return write(*copy, content_, user_folder_, destination, name);
        }));
    jobs_.push_back({unpictured_.back(), std::move(copy), automatic});
    return {};
}

void Saving::save(const Game* game, Destination destination, std::string name) {
    if (const Result<> started = start(game, std::move(destination), std::move(name)); !started) {
        interface_.alert(started.error());
    }
}

Result<> Saving::save_now(const Game* game, Destination destination) {
    return start(game, std::move(destination), {}).and_then([&]() -> Result<> {
        if (const Result<std::string> written = jobs_.back().writing.get(); !written) {
            jobs_.pop_back();
            return failure(written.error());
        }
        report();
        return {};
    });
}

bool Saving::save_before_leaving(const Game* game) {
    if (suspended_) {
        return true;
    }
    wait();
    const bool failed_unseen =
        std::ranges::any_of(jobs_, [](const Job& job) { return !job.writing.get(); });
    report();
    if (!in_progress(game) || interface_.is_saved(*game)) {
        return !failed_unseen;
    }
    const Result<> saved = save_now(game, AUTOSAVES);
    if (saved || std::exchange(leaving_refused_at_, game->world.now) == game->world.now) {
        return true;
    }
    interface_.alert(saved.error() + "\nLeave again to go without saving.");
    return false;
}

void Saving::remove(std::string_view slot) {
    finish();
    delete_save(user_folder_, slot).or_else([&](const std::string& why) { interface_.alert(why); });
    interface_.save_deleted();
}

Result<Game> Saving::load(std::string_view slot, Edition edition) {
    wait();
    Result<Game> game = load_game(content_, user_folder_, slot, edition);
    if (game) {
        missing_mods_ = header_in(user_folder_, slot, edition).missing_mods(content_);
    }
    return game;
}

bool Saving::backup_loads(std::string_view slot) const {
    return load_game(content_, user_folder_, slot, Edition::Backup).has_value();
}

std::optional<Game> Saving::load_or_alert(const std::string& slot, Edition edition) {
    Result<Game> game = load(slot, edition);
    if (game) {
        return std::move(*game);
    }
    alert_not_loaded(slot, edition, game.error());
    return std::nullopt;
}

void Saving::alert_not_loaded(const std::string& slot, Edition edition, const std::string& cause) {
    std::optional<SaveEntry> backup;
    if (edition == Edition::Latest && backup_loads(slot)) {
        backup = {slot, header_in(user_folder_, slot, Edition::Backup)};
    }
    const auto lateness = [](const SaveEntry& entry) {
        return std::pair{entry.header.label.serial, entry.header.label.date};
    };
    const Catalogue saves = list_saves(user_folder_);
    const auto other = std::ranges::find_if(saves, [&](const SaveEntry& entry) {
        return entry.readable && entry.slot != slot &&
               (!backup || lateness(entry) >= lateness(*backup)) &&
               load_game(content_, user_folder_, entry.slot).has_value();
    });

    std::string text =
        advice_on_mods(header_in(user_folder_, slot, edition).missing_mods(content_)) + cause;
    ui::WaysOut ways_out;
    const auto offer = [&](std::string_view what, const SaveEntry& entry, ui::WayOut way) {
        text += fmt::format("{}{}:\n{}", ways_out.empty() ? "\n\n" : "\n", what, summary_of(entry));
        ways_out.push_back(std::move(way));
    };
    if (other != saves.end()) {
        offer("The latest save that loads", *other,
              {"Load the latest", ui::request::Load{other->slot}});
    }
    if (backup) {
        offer("The backup of this save", *backup,
              {"Load the backup", ui::request::Load{slot, true}});
    }
    interface_.alert(std::move(text), "That save does not load", std::move(ways_out));
}

std::optional<Game> Saving::load_quicksave() {
    wait();
    for (const SaveEntry& entry : list_saves(user_folder_)) {
        if (QUICKSAVES.includes(entry.slot)) {
            return load_or_alert(entry.slot, Edition::Latest);
        }
    }
    const std::string why = "There is no quicksave to load.";
    interface_.screen_open() ? interface_.alert(why) : interface_.tell(why);
    return std::nullopt;
}

void Saving::take_thumbnail(render::Image scene) {
    // A save is whole without its thumbnail, so a failure here is nothing to tell.
    const auto work = [this, saves = std::exchange(unpictured_, {}), scene = std::move(scene)] {
        const render::Image thumbnail = render::halved(scene);
        for (const Writing& writing : saves) {
            if (const Result<std::string>& slot = writing.get()) {
                std::ignore =
                    render::write_png(files_of(user_folder_, *slot)->thumbnail, thumbnail);
            }
        }
        return Result<std::string>{};
    };
    jobs_.push_back({after_the_rest(work)});
}

void Saving::conclude(const Job& job) {
    if (const Result<std::string>& written = job.writing.get(); !written) {
        interface_.alert(written.error());
    } else if (job.game) {
        leaving_refused_at_.reset();
        interface_.saved(*job.game, job.automatic);
    } else {
        interface_.saves_changed();
    }
}

void Saving::report() {
    while (!jobs_.empty() &&
           jobs_.front().writing.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        conclude(jobs_.front());
        jobs_.pop_front();
    }
}

void Saving::wait() const {
    for (const Job& job : jobs_) {
        job.writing.wait();
    }
}

void Saving::finish() {
    wait();
    report();
}

} // namespace blobber
