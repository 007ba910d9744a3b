// What faults that are already told have left uncertain, so that no more are told of it.
#pragma once

#include "base/field_reader.h"
#include "content/flaw.h"

#include <set>

namespace blobber {

class Doubts {
public:
    /// The text of a file whose entries could not all be read. `kind` is empty if not known either.
    void add_unread(const std::string& kind, std::string_view text);
    /// Whether such a file has its id in quotes.
    [[nodiscard]] bool may_be_defined(const Reference& reference) const;

    /// A definition that is blank or unsound.
    void add(std::string_view kind, const std::string& id);
    [[nodiscard]] bool include(const Reference& reference) const;
    /// Whether the flaw is about one of those. `culprit` is the value that it leads to.
    [[nodiscard]] bool explain(const Flaw& flaw, const Value& culprit) const;

private:
    using KindsById = std::map<std::string, std::set<std::string>, std::less<>>;

    KindsById unread_;
    KindsById doubtful_;
};

} // namespace blobber
