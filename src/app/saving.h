// When the game is saved, the writing of it off the main thread, and what the player is told.
#pragma once

#include "render/art/image.h"
#include "save/save_file.h"
#include "ui/interface.h"

#include <deque>
#include <future>

namespace blobber {

/// Saves are written in the order asked for. Unless a method answers with a Result, a failure is
/// shown on the screen.
class Saving {
public:
    /// Game time between autosaves, when nothing else has been saved.
    static constexpr Ticks AUTOSAVE_INTERVAL{std::int64_t{5} * 60 * TICKS_PER_SECOND};

    /// A slot, or the next of a series.
    using Destination = std::variant<std::string, Series>;

    /// `content` and `interface` must outlive it.
    Saving(const Content& content, std::filesystem::path user_folder, ui::Interface& interface);
    Saving(const Saving&) = delete;
    Saving& operator=(const Saving&) = delete;
    ~Saving() { wait(); }

    /// While it is, as in an editor's test run, no save is made.
    void suspend(bool suspended) { suspended_ = suspended; }
    /// Another game has been begun or loaded.
    void begin(const Game& game);
    /// Makes any autosave that is due. Call it after every step.
    void follow(const Game& game, const Events& events);

    /// Returns at once. `game` is null at the main menu.
    void save(const Game* game, Destination destination, std::string name = {});
    /// Returns when the save is on the disk.
    [[nodiscard]] Result<> save_now(const Game* game, Destination destination);
    /// Autosaves what would be lost. If that fails it answers false, but not when asked again
    /// with no play between, so that a player whose disk is full can still leave.
    [[nodiscard]] bool save_before_leaving(const Game* game);
    void remove(std::string_view slot);

    [[nodiscard]] Result<Game> load(std::string_view slot, Edition edition);
    [[nodiscard]] bool backup_loads(std::string_view slot) const;
    /// A failure offers the backup and the latest other save, of those that load.
    [[nodiscard]] std::optional<Game> load_or_alert(const std::string& slot, Edition edition);
    [[nodiscard]] std::optional<Game> load_quicksave();

    /// Tells the player of the saves that have ended. Call it every frame.
    void report();
    /// Waits for every save, and reports.
    void finish();

    /// A save has been asked for, and nothing has been drawn since.
    [[nodiscard]] bool wants_thumbnail() const { return !unpictured_.empty(); }
    /// `scene` is twice THUMBNAIL_SIZE each way.
    void take_thumbnail(render::Image scene);
    /// There is nothing to draw with, or the scene is about to change.
    void forgo_thumbnail() { unpictured_.clear(); }

    static constexpr glm::ivec2 THUMBNAIL_SIZE{480, 270};

private:
    /// Gives the slot that was written.
    using Writing = std::shared_future<Result<std::string>>;
    struct Job {
        Writing writing;
        /// What is being saved, while it is still the game in progress.
        std::shared_ptr<const Game> game;
        bool automatic = false;
    };

    Result<> start(const Game* game, Destination destination, std::string name);
    Writing after_the_rest(std::function<Result<std::string>()> work) const;
    void wait() const;
    void conclude(const Job& job);
    void alert_not_loaded(const std::string& slot, Edition edition, const std::string& cause);

    const Content& content_;
    std::filesystem::path user_folder_;
    ui::Interface& interface_;
    std::deque<Job> jobs_;
    std::vector<Writing> unpictured_;
    bool suspended_ = false;
    LevelId level_;
    Ticks autosave_at_;
    std::optional<Ticks> leaving_refused_at_;
    /// For the message log of the game that is being loaded.
    std::vector<std::string> missing_mods_;
};

} // namespace blobber
