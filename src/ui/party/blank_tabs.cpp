// Blank tabs, which give way to the real ones as they are linked.
#include "ui/party/tab.h"

namespace blobber::ui {
namespace {
struct Blank : Tab {
    void build(Page& /*page*/) override {}
};
} // namespace

[[gnu::weak]] std::unique_ptr<Tab> character_tab() {
    return std::make_unique<Blank>();
}
[[gnu::weak]] std::unique_ptr<Tab> map_tab() {
    return std::make_unique<Blank>();
}

} // namespace blobber::ui
