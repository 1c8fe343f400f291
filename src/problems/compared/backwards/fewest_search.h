// Looks for tapes that the validator accepts.
//
// An attempt that is refused is repaired: a value or a style changes, and the change stays unless
// fewer of the validator's conditions are met. Where a fresh start cannot be repaired, a legal
// input or an example is changed a little instead.
#pragma once

#include <ctime>

#include "fewest_read.h"

namespace fewest {

class Search {
public:
    // The legal attempts. The first `example_count` are the examples.
    std::vector<Attempt> legal;
    size_t example_count = 0;

    // Counts end a search. The clock does so only where the validator is slow.
    explicit Search(double seconds)
        : deadline(static_cast<std::clock_t>(seconds * CLOCKS_PER_SEC)) {}

    void learn(const std::string &text) {
        Attempt attempt;
        example = text.c_str(), most_size = MOST_SMALL;
        run(attempt);
        example = nullptr;
        if (attempt.ending == Ending::Legal && keep(attempt)) example_count++;
    }

    // Whether `legal` now has every input that there is.
    bool list_all() {
        Listing all;
        listing = &all, most_size = MOST_SMALL;
        const size_t before = legal.size();
        bool is_whole = false;
        while (!is_whole && !all.has_failed && legal.size() < MOST_LISTED && can_go_on()) {
            Attempt attempt;
            try_out(attempt);
            all.has_failed |= attempt.ending == Ending::TooLong;
            if (attempt.ending == Ending::Legal) keep(attempt);
            is_whole = !all.has_failed && !all.advance();
        }
        listing = nullptr, attempts = 0;
        // A validator with global variables remembers its earlier runs, and may have refused for
        // that.
        for (Attempt again : legal) {
            if (is_whole) run(again);
            is_whole &= again.ending == Ending::Legal;
        }
        if (!is_whole) legal.resize(before);
        return is_whole && !legal.empty();
    }

    // Adds one to `legal`, if it finds a new one.
    bool draw(Number scale) {
        for (int start = 0; start < STARTS && can_go_on(); start++) {
            // Some rules need more values, or more different ones, than a small scale has.
            const Number own_scale = scale + start / 3;
            most_size = least_size + 8 * (own_scale + 1) * (own_scale + 1);
            const bool is_fresh =
                legal.empty() || (start < STARTS - 4 && (scale < 2 || !one_in(8)));
            Attempt attempt = is_fresh ? fresh_start(own_scale) : near_a_legal_one();
            repair(attempt);
            if (attempt.ending == Ending::Legal && keep(attempt)) return true;
        }
        return false;
    }

    // As large an input as it can reach, whose values are of this kind where they may be. A large
    // attempt is too slow to repair, so it grows in stages, under styles that need no repair.
    Attempt largest(Kind kind) {
        Attempt drawn;
        for (size_t at = example_count; at < legal.size(); at++) {
            if (legal[at].size >= drawn.size && legal[at].marker_after == 0) drawn = legal[at];
        }
        if (drawn.columns.empty()) return drawn;
        attempts = 0, most_size = MOST_LARGE, ceiling = 16;
        Attempt best = drawn;
        best.scale = 8, best.size = 0;
        for (int round = 0; round < 2; round++) {
            for (size_t site = 0; site < best.columns.size(); site++) {
                const bool is_value = best.columns[site].used > FEW_READS;
                restyle(best, site, {true, is_value ? kind : Kind::Top, roll()}, best.size,
                        is_value ? 4 : 600);
            }
        }
        for (int stuck = 0; stuck < 2 && best.size > 0;) {
            ceiling *= 3;
            const Number tries = 8 + 100000 / best.size;
            stuck = restyle(best, 0, best.columns[0].style, best.size + 1, tries) ? 0 : stuck + 1;
        }
        return best.size >= drawn.size ? best : drawn;
    }

private:
    static constexpr int STARTS = 16, MOST_ATTEMPTS = 20000;
    static constexpr size_t MOST_LISTED = 500;
    // A site that reads no more often than this may be a size.
    static constexpr size_t FEW_READS = 8;
    static constexpr Number MOST_SMALL = 50000, MOST_LARGE = 1100000;

    std::clock_t deadline;
    int attempts = 0;
    // That of the smallest legal input; or until there is one, a guess that grows.
    Number least_size = 0;

    bool can_go_on() const { return attempts < MOST_ATTEMPTS && std::clock() < deadline; }

    // Runs it, and learns which sites are lengths.
    void try_out(Attempt &attempt) {
        attempts++;
        run(attempt);
        if (attempt.ending == Ending::Refused || ceiling > 0 || listing) return;
        const bool is_too_long = attempt.ending == Ending::TooLong;
        for (const Read &read : attempt.reads) {
            const Wide distance =
                Wide(attempt.value(read).number) - clamped(0, read.low, read.high);
            if (distance <= most_size) continue;
            sites[read.site].overflows += is_too_long && read.index == 0;
            sites[read.site].may_be_large |= !is_too_long;
        }
        if (is_too_long && legal.empty() && least_size < MOST_SMALL)
            least_size += 1 + least_size / 8;
    }

    bool keep(const Attempt &attempt) {
        for (const Attempt &known : legal) {
            if (known.text == attempt.text) return false;
        }
        if (legal.empty() || attempt.size < least_size) least_size = attempt.size;
        legal.push_back(attempt);
        return true;
    }

    // It keeps some of the styles of an input that was drawn.
    Attempt fresh_start(Number scale) {
        Attempt attempt;
        const size_t drawn = legal.size() - example_count, keeping = below(4);
        if (drawn > 0) attempt = legal[example_count + below(drawn)];
        attempt.forget_values();
        attempt.scale = scale;
        for (Column &column : attempt.columns) column.style.is_chosen &= !one_in(1 + keeping);
        const bool has_marker = keeping > 0 && drawn > 0 ? attempt.marker_after > 0 : one_in(5);
        attempt.marker_after = has_marker ? 1 + below(static_cast<size_t>(2 + 4 * scale)) : 0;
        if (keeping == 0 || drawn == 0) attempt.marker_is_lowest = one_in(2);
        return attempt;
    }

    Attempt near_a_legal_one() {
        const Attempt &first = legal[below(legal.size())], &second = legal[below(legal.size())];
        Attempt attempt = first.size < second.size ? first : second;
        attempt.scale += attempt.scale < 2 ? 2 : 0;
        most_size += attempt.size;
        for (size_t left = 1 + below(3); left > 0; left--) change(attempt, false);
        return attempt;
    }

    // What was read last is most likely what the validator has refused.
    static void change(Attempt &attempt, bool is_repair) {
        const size_t count = attempt.reads.size(), recent = count < 3 ? count : 3;
        const Read &read =
            attempt.reads[count - 1 - below(is_repair && one_in(2) ? recent : count)];
        Column &column = attempt.columns[read.site];
        if (read.index >= column.values.size()) return;
        if (one_in(5)) {
            column.style.is_chosen = false;
            column.values.clear();
        } else if (column.used > 1 && one_in(6)) {
            std::swap(attempt.value(read), column.values[below(column.used)]);
        } else {
            attempt.value(read).state = Value::ToAlter;
        }
    }

    void repair(Attempt &attempt) {
        try_out(attempt);
        int in_vain = 0;
        for (int left = 400; left > 0 && in_vain < 24 && can_go_on(); left--) {
            if (attempt.ending != Ending::Refused || attempt.reads.empty()) return;
            Attempt changed = attempt;
            change(changed, true);
            if (one_in(4)) change(changed, true);
            try_out(changed);
            const bool is_refused = changed.ending == Ending::Refused;
            in_vain = is_refused && changed.passed > attempt.passed ? 0 : in_vain + 1;
            if (changed.ending == Ending::Legal ||
                (is_refused && changed.passed >= attempt.passed)) {
                std::swap(attempt, changed);
            }
        }
    }

    // Gives the site this style, if the input is then legal and has the `least` size. Where it is
    // not legal, other styles are tried for the other sites.
    bool restyle(Attempt &best, size_t site, Style style, Number least, Number tries) {
        for (Number tried = 0; tried < tries && can_go_on(); tried++) {
            Attempt attempt;
            attempt.scale = best.scale;
            attempt.columns.resize(best.columns.size());
            for (size_t at = 0; at < best.columns.size(); at++) {
                const Column &column = best.columns[at];
                // A size gives way only as a last resort, as where two may not both be greatest.
                const bool is_size = column.style.kind == Kind::Top && column.used <= FEW_READS;
                const bool may_change =
                    is_size ? least > best.size && 2 * tried > tries : tried > 0;
                const bool changes = may_change && below(best.columns.size()) < 2;
                const Style any{true, Kind(below(size_t(Kind::Count))), roll()};
                attempt.columns[at].style = at == site ? style : changes ? any : column.style;
            }
            try_out(attempt);
            if (attempt.ending != Ending::Legal) continue;
            if (attempt.size >= least) {
                std::swap(best, attempt);
                return true;
            }
            if (tried == 0) break;
        }
        return false;
    }
};

}  // namespace fewest
