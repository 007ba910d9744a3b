// Walks every screen that a pad can open, with no list of them, by virtual pad events alone.
#include "app/program.h"
#include "app/script/interpreter.h"
#include "support/landing.h"

#include <set>
#include <sstream>

namespace blobber {
namespace {

using Lines = std::vector<std::string>;

Lines operator+(Lines first, const Lines& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A note lies at one end and the ending at the other, with a chest and a shop between.
constexpr std::string_view STAGE = R"({"stage": {
  "name": "Stage", "offer": "Walk to the end.",
  "cell_size": 2, "start": {"at": [3, 0, 7], "yaw": 0},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["###", "#.#", "#.#", "#.#", "#.#", "#.#", "###"]],
  "fixtures": {
    "chest": {"type": "chest", "at": [2.4, 0, 8], "yaw": 90, "holds": {"dirk": 1, "gold": 5}},
    "shop": {"type": "plaque", "at": [4, 0, 8], "yaw": 90, "stock": "pedlar"}},
  "triggers": {
    "note": {"zone": {"from": [2, -1, 10], "to": [4, 2, 12]},
             "effects": [{"kind": "say", "text": "Go north.", "voice": "note"}]},
    "ending": {"zone": {"from": [2, -1, 2], "to": [4, 2, 4]},
               "effects": [{"kind": "win", "text": "Daylight."}]}}}})";

const Content& content_with_stage() {
    static const Content loaded = [] {
        const test::Folder mod;
        mod.write("levels/stage.json", STAGE);
        test::write_landing(mod);
        return load_game_content({.mods = {mod.path()}}).value();
    }();
    return loaded;
}

/// The real main loop, with a user folder of its own.
struct Session {
    Session(const Content& content, std::string_view settings) {
        folder.write("settings.json", settings);
        loop = MainLoop::create(content, launch, Hands::Pretend, Sound::Off, out).value();
        interpreter.emplace(*loop, launch, display, out);
    }

    test::Folder folder;
    Launch launch{.seed = test::seed(), .user_folder = folder.path()};
    std::ostringstream out;
    std::unique_ptr<Display> display;
    std::unique_ptr<MainLoop> loop;
    std::optional<script::Interpreter> interpreter;
};

/// These have nothing behind them to go back to.
const std::set<std::string> ROOTS{"main-menu", "victory", "defeat"};

/// What can be pressed now.
struct Sight {
    std::string screen;
    std::vector<std::string> controls;
    std::string focused;
    std::string open_tab;
    std::string chosen;

    auto operator<=>(const Sight&) const = default;
};

class PadTour : public testing::Test {
protected:
    /// Tours the screen that these lines open, and every screen that it leads to.
    void tour_from(const Lines& entry) {
        waiting_.push_back(entry);
        while (!waiting_.empty() && !HasFailure()) {
            way_ = waiting_.front();
            waiting_.pop_front();
            replay();
            found.insert(look().screen);
            if (look().screen == "world") {
                try_every_button();
            } else if (!tabs_toured_.contains(look().screen)) {
                tour_screen();
            }
        }
    }

    std::string settings_file = "{}";
    std::set<std::string> found;

private:
    void run(const std::string& line) {
        const Result<> done = session_->interpreter->run_line(line);
        ASSERT_TRUE(done) << line << ": " << done.error();
    }

    void replay() {
        session_.reset();
        session_ = std::make_unique<Session>(content_with_stage(), settings_file);
        for (const std::string& line : way_) {
            run(line);
        }
    }

    Sight look() {
        const ui::Interface& interface = session_->loop->interface();
        Sight sight{std::string(interface.screen())};
        for (const ui::Widget& widget : interface.widgets()) {
            if (widget.pressable && (widget.enabled || widget.focused) && interface.screen_open()) {
                sight.controls.push_back(widget.id.empty() ? widget.label : widget.id);
                sight.focused = widget.focused ? sight.controls.back() : sight.focused;
                sight.open_tab = widget.value == "open" ? widget.label : sight.open_tab;
                sight.chosen += widget.value == "chosen" ? widget.label : "";
            }
        }
        return sight;
    }

    /// A press that only moves about the screen, and so is part of the way to where it leads.
    Sight step(const std::string& button) {
        run("pad tap " + button);
        // A press acts as it is polled, so it can be retraced without the frames of a tap.
        way_.insert(way_.end(), {"pad down " + button, "pad up " + button});
        return look();
    }

    /// Queues the screen that is open, if it is new.
    void note_screen(const Lines& presses) {
        if (found.insert(look().screen).second) {
            waiting_.push_back(way_ + presses);
        }
    }

    void try_every_button() {
        for (const char* button : {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "L3", "R3", "Up",
                                   "Down", "Left", "Right", "Back", "Start"}) {
            const std::string press = std::string("pad tap ") + button;
            run(press);
            way_.push_back(press);
            if (look().screen != "world") {
                note_screen({});
                way_.emplace_back("pad tap B");
                run(way_.back());
                EXPECT_EQ(look().screen, "world") << button;
            }
        }
    }

    void tour_screen() {
        const Lines entry = way_;
        const Sight first = look();
        SCOPED_TRACE(first.screen);
        // The way is kept short by going to each tab afresh.
        for (Lines to_tab; !first.controls.empty() && !HasFailure();) {
            const std::string tab = look().screen;
            if (tab != first.screen) {
                found.insert(tab);
                tabs_toured_.insert(tab);
            }
            sweep();
            wander();
            to_tab.emplace_back("pad tap RB");
            way_ = entry + to_tab;
            replay();
            if (look().open_tab == first.open_tab) {
                break;
            }
        }
        EXPECT_EQ(reached_, seen_);
        reached_.clear();
        seen_.clear();

        way_ = entry;
        replay();
        EXPECT_EQ(step("B").screen == first.screen, ROOTS.contains(first.screen));
    }

    /// Goes down the rows and along each, until it comes round to where it has been.
    void sweep() {
        std::set<std::string> rows;
        for (Sight row = look(); rows.insert(row.focused).second; row = step("Down")) {
            go_along();
        }
    }

    void go_along() {
        std::set<std::string> along;
        for (Sight here = look(); along.insert(here.focused).second; here = step("Right")) {
            visit(here);
        }
    }

    /// For controls in panes, which rows alone do not reach: from each it takes the four ways in
    /// turn, until none in sight is left.
    void wander() {
        constexpr int MOST_STEPS = 5000;
        constexpr std::array WAYS{"Up", "Down", "Left", "Right"};
        const auto unreached = [this](const std::string& id) { return !reached_.contains(id); };
        std::map<std::string, std::size_t> turns;
        std::map<Sight, Lines> shortest;
        std::set<std::string> in_tab;
        Sight here = look();
        for (int steps = 0; steps < MOST_STEPS && !HasFailure(); ++steps) {
            visit(here);
            in_tab.insert(here.controls.begin(), here.controls.end());
            if (std::ranges::none_of(in_tab, unreached)) {
                return;
            }
            way_ = shortest.try_emplace(here, way_).first->second;
            // The strip of tabs is gone along whole, to come round to this one again.
            const std::size_t ways = here.focused == here.open_tab ? 2 : WAYS.size();
            here = step(WAYS.at(turns[here.focused]++ % ways));
            if (here.focused == here.open_tab) {
                go_along();
            }
        }
    }

    void visit(const Sight& here) {
        ASSERT_NE(here.focused, "") << "no control shows the focus";
        seen_.insert(here.controls.begin(), here.controls.end());
        if (!reached_.insert(here.focused).second) {
            return;
        }
        run("pad tap A");
        if (look().screen != here.screen) {
            note_screen({"pad tap A"});
            run("pad tap B");
        }
        if (look() != here || session_->loop->quitting()) {
            replay();
            ASSERT_EQ(look(), here);
        }
    }

    std::unique_ptr<Session> session_;
    /// Script lines from the start of the program.
    Lines way_;
    std::deque<Lines> waiting_;
    /// Screens that were toured as tabs of another.
    std::set<std::string> tabs_toured_;
    std::set<std::string> seen_;
    std::set<std::string> reached_;
};

TEST_F(PadTour, EveryControlOfEveryScreenIsReachedAndBGoesBack) {
    tour_from({"pad plug", "frames 1"});
    // The rest wait on the story or on a mishap, which are set up. The tours are the pad's again.
    const Lines stage{"pad plug", "new stage", "save first"};
    tour_from(stage + Lines{"pad tap Start"});
    tour_from(stage + Lines{"key tap R"});
    tour_from(stage + Lines{"place 3 11", "frames 2"});
    tour_from(stage + Lines{"place 3.4 8 -90", "frames 2", "pad tap A", "frames 2"});
    tour_from(stage + Lines{"place 3.2 8 90", "frames 2", "pad tap A", "frames 2"});
    tour_from(stage + Lines{"place 3 3", "frames 100"});
    tour_from(stage + Lines{"hurt 0 999", "hurt 1 999", "hurt 2 999", "hurt 3 999", "frames 100"});
    settings_file = "{ damaged";
    tour_from({"pad plug", "frames 1"});
    EXPECT_THAT(
        found,
        testing::IsSupersetOf(
            {"main-menu", "world",   "pause",   "load",      "save",      "save-name",  "settings",
             "controls",  "binding", "capture", "keyboard",  "confirm",   "credits",    "note",
             "victory",   "defeat",  "alert",   "inventory", "character", "spell-book", "crafting",
             "map",       "chest",   "shop",    "rest",      "bestiary",  "trials",     "trial",
             "journal",   "help",    "map-note"}));
}

TEST_F(PadTour, TheScreensOfPeopleWaystonesAndShutShopsAreReached) {
    const Lines landing{"pad plug", "new landing", "give gold-tooth"};
    const Lines use{"frames 2", "pad tap A", "frames 2"};
    const Lines talk = landing + use;
    tour_from(talk +
              Lines{"click Trade", "click \"Sell junk\"", "click \"Buy back\"", "pad tap Down"});
    tour_from(talk);
    tour_from(talk + Lines{"pad tap A", "pad tap Down", "pad tap A", "pad tap B", "pad tap B",
                           "pad down LB", "pad tap Down", "pad up LB",
                           "expect /screen == journal"});
    tour_from(landing + Lines{"place 5 5 -90"} + use);
    const Lines west = Lines{"place 5 5 90"} + use;
    tour_from(landing + west + Lines{"pad tap B", "goto far-bank"} + west);
    EXPECT_THAT(found, testing::IsSupersetOf({"talk", "buy-back", "journal", "shut", "waystone"}));
}

TEST_F(PadTour, EveryPageOfTheBestiaryIsReached) {
    tour_from({"pad plug", "new proving-ground", "god on", "spawn ghoul 40 30",
               "spawn wraith 42 30", "spawn wolf 38 30", "spawn abbess 40 50", "frames 30",
               "pad down LB", "pad tap Right", "pad up LB", "expect /screen == bestiary"});
}

} // namespace
} // namespace blobber
