// `blobber balance`: prints how each way of fighting fares against each boss.
#include "bot/balance.h"

#include "app/commands/commands.h"
#include "app/report.h"

namespace blobber {
namespace {

Value mean_of(std::span<const Bout> bouts) {
    const auto mean = [&](double Bout::*figure) {
        double total = 0;
        for (const Bout& bout : bouts) {
            total += bout.*figure;
        }
        return static_cast<int>(std::lround(total / static_cast<double>(bouts.size())));
    };
    return object_of({{"wins", std::int64_t{std::ranges::count(bouts, true, &Bout::won)}},
                      {"wipes", std::int64_t{std::ranges::count(bouts, true, &Bout::wiped)}},
                      {"seconds", mean(&Bout::seconds)},
                      {"harm_percent", mean(&Bout::harm)},
                      {"boss_left_percent", mean(&Bout::boss_left)}});
}

Result<Value> report_on(const Content& content, const Lair& lair, std::uint64_t seed, int fights) {
    std::array<std::vector<Bout>, STYLES.size()> by_style;
    for (int fight = 0; fight < fights; ++fight) {
        const auto bouts = try_styles(content, lair, seed + fight);
        if (!bouts) {
            return failure(bouts.error());
        }
        for (std::size_t style = 0; style < STYLES.size(); ++style) {
            by_style.at(style).push_back(bouts->at(style));
        }
    }
    Value report = object_of({{"boss", lair.type}, {"level", lair.level}, {"fights", fights}});
    for (std::size_t style = 0; style < STYLES.size(); ++style) {
        report[names_of(Style{})[style]] = mean_of(by_style.at(style));
    }
    return report;
}

} // namespace

Exit report_balance(const Content& content, const Launch& launch, const BalanceOptions& options,
                    const Console& console) {
    std::vector<Lair> lairs = lairs_of(content);
    std::erase_if(lairs, [&](const Lair& lair) {
        return options.boss.value_or(lair.type.text) != lair.type.text;
    });
    if (lairs.empty()) {
        fail(console, "no level places the boss \"" + options.boss.value_or("") + "\"");
        return Exit::WrongUsage;
    }
    for (const Lair& lair : lairs) {
        const Result<Value> report =
            report_on(content, lair, launch.seed.value_or(Launch::DEFAULT_SEED), options.fights);
        if (!report) {
            return fail(console, report.error());
        }
        print(console.out, *report);
    }
    return Exit::Done;
}

} // namespace blobber
