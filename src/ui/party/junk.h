// The shop's button that sells all that is carried only to be sold.
#pragma once

#include "ui/party/page.h"

namespace blobber::ui {

/// While it has the focus, `tip` lists what would go.
void offer_to_sell_junk(Page& page, Rect rect, const FixtureId& shop, const Stock& stock, Tip& tip);

} // namespace blobber::ui
