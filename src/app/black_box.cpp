// Joins the tape, the log and the crash guard, and writes reports.
#include "app/black_box.h"

#include "app/crash_guard.h"
#include "app/local_time.h"
#include "base/digest.h"
#include "base/files.h"
#include "base/system/identity.h"
#include "save/replay/recording.h"

#include <fmt/format.h>

#include <fstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t LONGEST_LOG = std::size_t{1} << 20U;
constexpr std::string_view CRASH_NOTICE = "unseen-crash.txt";

/// The version alone would not tell two builds of it apart.
const std::string& build_name() {
    static const std::string name = fmt::format(
        "{}+{:08x}", BLOBBER_VERSION,
        static_cast<std::uint32_t>(digest(read_file(own_executable()).value_or(std::string{}))));
    return name;
}

tl::unexpected<std::string> not_recorded(const fs::path& file) {
    return failure(fmt::format("The recording {} cannot be written: {}", file.string(),
                               std::generic_category().message(errno)));
}

} // namespace

replay::Provenance provenance_of(const Content& content) {
    return replay::Provenance::of(content, build_name());
}

/// Keeps what is written to it, and passes it on.
class BlackBox::Log final : public std::streambuf {
public:
    explicit Log(std::ostream& onward) : onward_{onward} {}

    [[nodiscard]] const std::string& text() const { return text_; }
    void keep(std::string_view more) {
        if (text_.size() > LONGEST_LOG) { // Its start says what was running.
            text_.replace(LONGEST_LOG / 4, LONGEST_LOG / 2, "\n[...]\n");
        }
        text_ += more;
    }

private:
    int_type overflow(int_type letter) override {
        const char narrow = traits_type::to_char_type(letter);
        xsputn(&narrow, 1);
        return letter;
    }
    std::streamsize xsputn(const char* letters, std::streamsize count) override {
        keep({letters, static_cast<std::size_t>(count)});
        onward_.write(letters, count);
        return count;
    }

    std::ostream& onward_;
    std::string text_;
};

struct BlackBox::Parts {
    Parts(fs::path folder, std::ostream& onward)
        : reports{std::move(folder)}, log{onward},
          guard{{reports / fmt::format("crash-{}-{}", time_stamp(), process_number()),
                 reports / CRASH_NOTICE},
                tape,
                log.text()} {}

    fs::path reports;
    fs::path record_file;
    std::ofstream record;
    replay::Tape tape;
    /// Of the content that was last played, which is slow to digest.
    std::optional<replay::Provenance> provenance;
    std::optional<replay::Recording> recording;
    Log log;
    std::ostream messages{&log};
    CrashGuard guard;
};

Result<BlackBox> BlackBox::open(const Launch& launch, std::ostream& messages) {
    std::error_code ignored;
    const fs::path reports = fs::absolute(launch.user_folder / "reports", ignored);
    BlackBox box{std::make_unique<Parts>(reports.lexically_normal(), messages)};
    if (Parts& parts = *box.parts_; !launch.record.empty()) {
        parts.record_file = launch.record;
        parts.record.open(launch.record, std::ios::binary);
        if (!parts.record) {
            return not_recorded(launch.record);
        }
        parts.tape.copy_to(parts.record);
    }
    box.note(
        fmt::format("Blobber {} on {}, {}", build_name(), system_name(), local_time("%Y-%m-%d")));
    return box;
}

BlackBox::BlackBox(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
BlackBox::BlackBox(BlackBox&& other) noexcept = default;
BlackBox::~BlackBox() = default;

void BlackBox::record(Playthrough& playthrough) {
    if (!parts_->provenance) {
        parts_->provenance = provenance_of(playthrough.content());
    }
    replay::Provenance provenance = *parts_->provenance;
    note(fmt::format("A game begins in {} at tick {}, with content {} and mods [{}]",
                     playthrough.world().level.text, playthrough.world().now.count,
                     provenance.content, fmt::join(provenance.mods, ", ")));
    parts_->recording.emplace(playthrough, parts_->tape, std::move(provenance));
}

Witness& BlackBox::recorder() {
    return parts_->recording.value();
}

void BlackBox::forget_content() {
    parts_->provenance.reset();
}

void BlackBox::stop() {
    if (parts_->recording) {
        parts_->recording->seal();
        parts_->recording.reset();
    }
}

Result<> BlackBox::close() {
    stop();
    std::ofstream& record = parts_->record;
    if (!record.is_open()) {
        return {};
    }
    record << replay::word::END << '\n';
    record.close();
    return record ? Result<>{} : not_recorded(parts_->record_file);
}

std::ostream& BlackBox::messages() {
    return parts_->messages;
}

void BlackBox::note(std::string_view line) {
    parts_->log.keep(fmt::format("{} {}\n", local_time("%H:%M:%S"), line));
}

Result<fs::path> BlackBox::report() {
    if (parts_->recording) {
        parts_->recording->seal();
    }
    fs::path folder = unused_name(parts_->reports, "problem-", "");
    std::string text;
    parts_->tape.write_out([&](std::string_view piece) { text += piece; });
    return write_file_safely(folder / REPLAY_FILE, text)
        .and_then([&] { return write_file_safely(folder / LOG_FILE, parts_->log.text()); })
        .map([&] { return folder; });
}

std::optional<BlackBox::Crash> BlackBox::take_earlier_crash() {
    const fs::path notice = parts_->reports / CRASH_NOTICE;
    const Result<std::string> folder = read_file(notice);
    if (std::error_code ignored; !folder || !fs::remove(notice, ignored)) {
        return std::nullopt;
    }
    const std::string no_game = fmt::format("{}\n{}\n", replay::FIRST_LINE, replay::word::END);
    return Crash{*folder, read_file(fs::path{*folder} / REPLAY_FILE, no_game.size()) == no_game};
}

} // namespace blobber
