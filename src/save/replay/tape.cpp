#include "save/replay/tape.h"

#include <ostream>

namespace blobber::replay {
namespace {

constexpr std::size_t PAGE_BYTES = std::size_t{64} << 10U;

} // namespace

void Tape::copy_to(std::ostream& stream) {
    copy_ = &stream;
    stream << FIRST_LINE << '\n';
}

void Tape::flush_copy() {
    if (copy_ != nullptr) {
        copy_->flush();
    }
}

void Tape::begin_reel(std::string_view start) {
    std::size_t kept = 0;
    for (auto page = pages_.rbegin(); page != pages_.rend(); ++page) {
        kept += page->text.size();
        if (page->begins_reel && kept > reel_bytes_) {
            pages_.erase(pages_.begin(), std::prev(page.base()));
            break;
        }
    }
    pages_.push_back({.begins_reel = true});
    append(start);
    in_this_reel_ = 0;
}

void Tape::append(std::string_view text) {
    if (pages_.empty() || pages_.back().text.size() >= PAGE_BYTES) {
        pages_.emplace_back();
    }
    pages_.back().text += text;
    in_this_reel_ += text.size();
    in_mid_line_ = !text.ends_with('\n');
    if (copy_ != nullptr) {
        *copy_ << text;
    }
}

} // namespace blobber::replay
