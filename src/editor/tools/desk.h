// What every tool works with, and how it asks things of the editor around it.
#pragma once

#include "editor/checks/checker.h"
#include "editor/forms/form.h"
#include "editor/schema/starters.h"
#include "editor/tools/test_run.h"

#include <deque>

namespace blobber::editor {

struct Dialog {
    struct Answer {
        std::string label;
        std::function<void()> act;
    };

    std::string title;
    std::string words;
    /// Enter gives the first, and Escape the last.
    std::vector<Answer> answers{{"Close"}};
    /// Any widgets between the words and the answers.
    std::function<void()> body;
};

class Desk {
public:
    Desk(Kit& widgets, Workspace& files, Catalogue& known, const Starters& new_things,
         Checker& checks)
        : kit{widgets}, workspace{files}, catalogue{known}, starters{new_things}, checker{checks} {}

    Kit& kit;
    Workspace& workspace;
    Catalogue& catalogue;
    const Starters& starters;
    Checker& checker;

    /// A definition to show and change, or null. One of the game's is lent as a copy, which
    /// changed() puts into the mod. The pointer is good for this frame.
    [[nodiscard]] Value* open(const Address& address);
    void changed(const Address& address);
    [[nodiscard]] bool owns(const Address& address) const;
    [[nodiscard]] bool is_faulty(const Address& address) const;
    [[nodiscard]] Form form(const Address& address) const {
        return {kit, catalogue, checker.problems(), address};
    }
    /// Shows that form, and takes note of any change.
    void edit(Form form, const Schema& schema, const Address& address);

    /// A line at the foot of the window, for a few seconds or until the mod changes again.
    void tell(std::string words);
    /// Between frames.
    void age_news(float seconds);
    [[nodiscard]] const std::string& news() const { return news_; }
    /// Answers whether it went well, having told the user if not.
    bool attempt(const Result<>& done);
    void ask_name(std::string title, std::string verb, std::string name,
                  std::function<void(const std::string&)> act);
    /// Of a definition or of a named part of one. `then` is given its new address.
    void ask_new_id(const Address& address, std::function<void(const Address&)> then);

    // The editor sees to these after each frame.

    std::deque<Dialog> dialogs;
    std::optional<Problem> destination;
    std::optional<TestRun> test_run;

private:
    struct Loan {
        Address address;
        Value value;
        /// It has gone into the mod, whose own is to be used from now on.
        bool kept = false;
    };
    std::optional<Loan> loan_;
    std::string news_;
    float news_seconds_{};
    /// That of the mod at the end of the frame in which it was told.
    std::optional<int> news_revision_;
};

/// One tab of the editor.
class Tool {
public:
    virtual ~Tool() = default;

    [[nodiscard]] virtual std::string_view title() const = 0;
    [[nodiscard]] virtual bool edits(std::string_view kind) const = 0;
    /// Turns to what it is about, which is of a kind that this edits.
    virtual void go_to(const Problem& problem) = 0;
    virtual void show(Rect area) = 0;
    /// What the Play key is to begin; none if it is all the same to this tool.
    [[nodiscard]] virtual std::optional<TestRun> test_run() { return std::nullopt; }
};

} // namespace blobber::editor
