// Keeps the user's work: saving it, watching the disk, and holding a copy against a crash.
#pragma once

#include "editor/documents/recovery.h"
#include "editor/tools/desk.h"

namespace blobber::editor {

class Keeper {
public:
    /// It offers any work that a crash has left, and gives an empty mod its first level. Both must
    /// outlive it. With `only_if_sound`, work that does not load is not saved.
    Keeper(Desk& desk, Scratch& scratch, bool only_if_sound);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper() { keep_copy(true); }

    void pass(float seconds);
    /// Does now, and to the end, what pass() would get round to.
    void catch_up();

    /// It may first have to ask something. `then` follows only if all is saved.
    void save(const std::function<void()>& then = {});
    /// Asks about unsaved work, if there is any. `then` follows unless the user stays.
    void before_leaving(const std::function<void()>& then);

private:
    [[nodiscard]] bool has_work() const;
    [[nodiscard]] std::optional<Objection> try_to_save();
    /// That of each dead editor in turn, the latest first.
    void offer_recovery();
    void found_if_empty();
    void look_at_disk();
    /// Answers whether the copy is safely there.
    bool keep_copy(bool wait);

    Desk& desk_;
    Scratch& scratch_;
    bool only_if_sound_;
    float seconds_since_look_{};
    /// The revision that the copy is of, and whether anything was unsaved in it.
    std::pair<int, bool> copied_{};
    /// The revision of a new mod that nobody has touched, or of work that has been discarded.
    int nothing_to_lose_at_ = -1;
    Job<Result<>> copying_;
};

} // namespace blobber::editor
