// Holds a brief that code has filled in to the limits that its description gives.
#pragma once

#include "base/field_reader.h"
#include "base/field_writer.h"
#include "base/result.h"
#include "content/references.h"

namespace blobber::generate {

inline constexpr int MOST_SEED = 1'000'000'000;

/// The first thing that is wrong with it.
template <class Brief>
[[nodiscard]] Result<> check_brief(const Brief& brief, const Content& content) {
    Brief read;
    Findings findings;
    read_fields(write_fields(brief), {}, read, findings);
    check_content_references(findings.references, content, findings.faults);
    if (!findings.faults.empty()) {
        return failure(findings.faults.front().cause);
    }
    return {};
}

} // namespace blobber::generate
