#include "editor/shell/keeper.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

constexpr float SECONDS_BETWEEN_LOOKS = 0.5F;

std::string age_of(const std::filesystem::path& file) {
    using namespace std::chrono;
    const auto age = file_clock::now() - stamp_of(file).first;
    return age < 2min  ? "a moment"
           : age < 2h  ? fmt::format("{} minutes", age / 1min)
           : age < 48h ? fmt::format("{} hours", age / 1h)
                       : fmt::format("{} days", age / 24h);
}

} // namespace

Keeper::Keeper(Desk& desk, Scratch& scratch, bool only_if_sound)
    : desk_{desk}, scratch_{scratch}, only_if_sound_{only_if_sound} {
    offer_recovery();
}

bool Keeper::has_work() const {
    return desk_.workspace.unsaved() && desk_.workspace.revision() != nothing_to_lose_at_;
}

void Keeper::found_if_empty() {
    if (desk_.workspace.documents().empty()) {
        desk_.starters.found_mod(desk_.workspace, desk_.catalogue);
        nothing_to_lose_at_ = desk_.workspace.revision();
        desk_.tell("A new mod, with one room to start from. Choose Room and drag to dig more.");
    }
}

void Keeper::offer_recovery() {
    if (scratch_.inherited().empty()) {
        found_if_empty();
        return;
    }
    const auto answer = [this](bool recover, bool forget) {
        const std::unique_ptr<Scratch> left = std::move(scratch_.inherited().back());
        scratch_.inherited().pop_back();
        const Result<bool> read =
            recover ? recover_work(desk_.workspace, left->unsaved_file()) : Result<bool>{false};
        if (read.value_or(false)) {
            desk_.dialogs.push_back({"It replaced later changes",
                                     "Some of the same things have been changed and saved since. "
                                     "Undo brings those back."});
        }
        if (!read) {
            desk_.dialogs.push_back({"It could not be recovered", read.error()});
        } else if (forget && keep_copy(true)) {
            left->forget_unsaved();
        }
        offer_recovery();
    };
    desk_.dialogs.push_back(
        {"There is work to recover",
         fmt::format("An editor of this mod ended {} ago, with changes that it had not saved.",
                     age_of(scratch_.inherited().back()->unsaved_file())),
         {{"Recover", [=] { answer(true, true); }},
          {"Discard", [=] { answer(false, true); }},
          {"Ask next time", [=] { answer(false, false); }}}});
}

bool Keeper::keep_copy(bool wait) {
    bool sound = true;
    const auto take = [&] {
        if (const std::optional<Result<>> copied = copying_.take(wait); copied && !*copied) {
            desk_.tell("A crash would lose your changes: " + copied->error());
            sound = false;
            copied_ = {-1, false};
        }
    };
    take();
    const std::pair now{desk_.workspace.revision(), has_work()};
    if (!copying_.busy() && std::exchange(copied_, now) != now) {
        copying_.start([work = has_work() ? unsaved_work(desk_.workspace) : Value{},
                        file = scratch_.unsaved_file()] { return keep_work(work, file); });
        take();
    }
    return sound;
}

void Keeper::look_at_disk() {
    seconds_since_look_ = 0;
    for (std::string& news : desk_.workspace.follow_disk()) {
        desk_.tell(std::move(news));
    }
}

void Keeper::pass(float seconds) {
    seconds_since_look_ += seconds;
    if (seconds_since_look_ >= SECONDS_BETWEEN_LOOKS) {
        look_at_disk();
        keep_copy(false);
    }
}

void Keeper::catch_up() {
    look_at_disk();
    keep_copy(true);
}

std::optional<Objection> Keeper::try_to_save() {
    if (only_if_sound_ && desk_.workspace.unsaved()) {
        desk_.checker.catch_up(false);
        if (!desk_.checker.loads()) {
            return Objection{Objection::Kind::Failure,
                             {},
                             "This is the game's own content. With its present problems neither "
                             "the game nor these editors could start again, so mend them first."};
        }
    }
    return desk_.workspace.save();
}

void Keeper::save(const std::function<void()>& then) {
    const std::optional<Objection> objection = try_to_save();
    if (!objection) {
        desk_.tell("Saved in " + desk_.workspace.folder().string());
        keep_copy(true);
        if (then) {
            then();
        }
        return;
    }
    const auto again_after = [=, this](void (Workspace::*remedy)(const std::string&)) {
        return [=, this] {
            (desk_.workspace.*remedy)(objection->file);
            save(then);
        };
    };
    switch (objection->kind) {
    case Objection::Kind::Comment:
        desk_.dialogs.push_back(
            {"Drop a comment?",
             objection->words,
             {{"Save without it", again_after(&Workspace::give_up_comments)}, {"Cancel"}}});
        break;
    case Objection::Kind::Clash:
        desk_.dialogs.push_back({"Whose change stands?",
                                 objection->words + " All other changes are kept from both, and "
                                                    "Undo brings back the version that gives way.",
                                 {{"Keep mine", again_after(&Workspace::keep_mine)},
                                  {"Take theirs", again_after(&Workspace::take_theirs)},
                                  {"Cancel"}}});
        break;
    case Objection::Kind::Reversal:
        desk_.dialogs.push_back(
            {"Take back their change?",
             objection->words,
             {{"Cancel"}, {"Save without it", again_after(&Workspace::give_up_theirs)}}});
        break;
    case Objection::Kind::Failure:
        desk_.dialogs.push_back({"It was not saved", objection->words});
        break;
    }
}

void Keeper::before_leaving(const std::function<void()>& then) {
    if (!has_work()) {
        then();
        return;
    }
    constexpr std::string_view QUESTION = "Save your changes?";
    if (std::ranges::any_of(desk_.dialogs,
                            [&](const auto& asked) { return asked.title == QUESTION; })) {
        return;
    }
    const auto discard = [=, this] {
        nothing_to_lose_at_ = desk_.workspace.revision();
        then();
    };
    desk_.dialogs.push_back(
        {std::string{QUESTION},
         "What you have not saved will be lost.",
         {{"Save", [=, this] { save(then); }}, {"Discard", discard}, {"Cancel"}}});
}

} // namespace blobber::editor
