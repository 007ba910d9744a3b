// Buying, selling and paying for services, at a fixture that has a stock.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// For one, after the party's haggling. Nothing ever sells for more than it costs.
[[nodiscard]] int buying_price(const Content&, const Party&, const Stock&, const Stack&);
[[nodiscard]] int selling_price(const Content&, const Party&, const Stock&, const Stack&);
[[nodiscard]] int service_price(const Party& party, const Cost& cost);

/// What is in the pack only to be sold.
[[nodiscard]] std::vector<StackId> junk_in(const Party& party, const Content& content);

/// The shop's sales that can still be undone, each cut to as many as it has; the latest first.
[[nodiscard]] std::vector<Sale> sales_of(const FixtureState& shop);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::BuyBack&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Buy&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Sell&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Pay&);
void carry_out(Scene& scene, const command::Buy& buy);
void carry_out(Scene& scene, const command::BuyBack& buy);
void carry_out(Scene& scene, const command::Sell& sell);
void carry_out(Scene& scene, const command::Pay& pay);

} // namespace blobber
