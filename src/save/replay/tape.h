// The text of a replay as it grows: the latest of it in memory, and all of it in a stream.
#pragma once

#include "save/replay/lines.h"

#include <iosfwd>
#include <list>

namespace blobber::replay {

class Tape {
public:
    /// About five hours with a hand on the mouse, and twenty without.
    static constexpr std::size_t USUAL_REEL_BYTES = std::size_t{32} << 20U;

    /// Memory holds at least the latest reel's worth of play, and at most three times that.
    explicit Tape(std::size_t reel_bytes = USUAL_REEL_BYTES) : reel_bytes_{reel_bytes} {}
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;

    /// Before anything is appended. The stream must outlive this.
    void copy_to(std::ostream& stream);
    void flush_copy();

    /// From this line on, it can be played without what came before.
    void begin_reel(std::string_view start);
    [[nodiscard]] bool reel_is_full() const { return in_this_reel_ > reel_bytes_; }
    void append(std::string_view text);

    /// Gives `write` a whole replay, piece by piece. It allocates nothing, so a crash can call it.
    template <class Write>
    void write_out(Write write) const {
        write(FIRST_LINE);
        write("\n");
        for (const Page& page : pages_) {
            write(page.text);
        }
        if (in_mid_line_) {
            write(NO_PULSE);
            write("\n");
        }
        write(word::END);
        write("\n");
    }

private:
    /// Small, so that growing never copies much.
    struct Page {
        std::string text;
        bool begins_reel = false;
    };

    std::size_t reel_bytes_;
    std::list<Page> pages_;
    std::size_t in_this_reel_{};
    bool in_mid_line_ = false;
    std::ostream* copy_{};
};

} // namespace blobber::replay
