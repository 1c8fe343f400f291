// Draws one number or one word, in the style of its site.
//
// The styles are those in which inputs meet the usual rules without being told of them: a list that
// rises, a permutation, the edges of a tree, a row as long as an earlier number says.
#pragma once

#include "fewest_attempt.h"
#include "fewest_pattern.h"

namespace fewest {

// While the largest inputs are drawn, a number that may be a length stays within this, if it can.
inline Number ceiling = 0;
// A validator often has to invent a bound for the number of cases, which no judge's input comes
// near.
constexpr Number MOST_CASES = 4;

inline Style any_style(const Site &site, Number scale) {
    const auto first_large = static_cast<size_t>(Kind::Spread);
    const auto count = static_cast<size_t>(Kind::Count);
    const bool may_be_large = site.may_be_large || one_in(1 + site.overflows);
    size_t kind = one_in(3) ? below(first_large) : 0;
    if (scale > 1 && may_be_large && one_in(3)) kind = first_large + below(count - first_large);
    return {true, static_cast<Kind>(kind), roll()};
}

inline Number near_simplest(Number low, Number high, Number reach, bool may_be_negative) {
    const Wide simplest = clamped(0, low, high);
    const Number least =
        clamped(may_be_negative || high < 0 ? simplest - reach : simplest, low, high);
    return between(least, clamped(simplest + reach, low, high));
}

// No two of the first `high - low + 1` are equal, since the step is a prime.
inline Number unused(Number low, Number high, size_t index, const Style &style) {
    const Wide step = 1000003 + 30 * style.detail(0, 2), count = Wide(high) - low + 1;
    return static_cast<Number>(low + (index * step + style.detail(1, 1000)) % count);
}

// The latest number of one of the sites that have been read.
inline Number earlier_number(const Style &style) {
    const Column &column = now->columns[style.detail(2, now->reads.back().site + 1)];
    return column.used == 0 ? 0 : column.values[column.used - 1].number;
}

// For the read that was begun last.
inline Number draw_number(Number low, Number high, const Style &style) {
    const Read &read = now->reads.back();
    const Site &site = sites[read.site];
    if (ceiling > 0 && !site.may_be_large) {
        high = clamped(site.counts_cases ? MOST_CASES : ceiling, low, high);
    }
    const bool is_wider = site.may_be_large && now->scale > 1 && style.detail(3, 4) == 0;
    const Number reach = is_wider ? 10 * now->scale : now->scale;
    const Number small = near_simplest(low, high, reach, style.detail(4, 3) > 0);
    const Wide step = between(style.detail(5, 3) > 0, style.detail(6, 2) ? 1 : 1 + reach);
    const Wide own =
        read.index == 0 ? small : now->columns[read.site].values[read.index - 1].number;
    const size_t count = now->reads.size();
    const Wide last = count < 2 ? small : now->value(now->reads[count - 2]).number;
    switch (style.kind) {
    case Kind::Rising:
        return read.index == 0 ? small : clamped(own + step, low, high);
    case Kind::Falling:
        return clamped(read.index == 0 ? own + 2 * reach + ceiling : own - step, low, high);
    case Kind::Unused:
        return unused(low, ceiling > 0 ? high : clamped(Wide(low) + 4 * reach + 4, low, high),
                      read.index, style);
    case Kind::Counter:
        return clamped(Wide(low) + read.index + style.detail(7, 2), low, high);
    case Kind::Earlier:
        return between(low, clamped(Wide(low) + read.index, low, high));
    case Kind::AboveLast:
        return style.detail(7, 2) ? clamped(last + step, low, high)
                                  : between(clamped(last + 1, low, high),
                                            clamped(last + 2 + reach + ceiling, low, high));
    case Kind::Copy:
        return clamped(earlier_number(style), low, high);
    case Kind::Spread:
        return near_simplest(low, high, (1LL << below(1 + below(63))) + 1, true);
    case Kind::Any: {
        // The two ends of an edge must differ.
        const Number any = between(low, high);
        return any != last || style.detail(7, 2) ? any : any < high ? any + 1 : low;
    }
    case Kind::Edge:
        return one_in(4)
                   ? small
                   : clamped(one_in(2) ? Wide(low) + one_in(4) : Wide(high) - one_in(4), low, high);
    case Kind::Top:
        return ceiling > 0 || style.detail(7, 2) ? high : clamped(Wide(high) - below(3), low, high);
    default:
        return small;
    }
}

inline Number altered_number(Number number, Number low, Number high) {
    switch (below(5)) {
    case 0:
        return clamped(Wide(number) + (one_in(2) ? 1 : -1), low, high);
    case 1:
        return clamped(
            Wide(now->value(now->reads[below(now->reads.size())]).number) + between(-1, 1), low,
            high);
    case 2:
        return draw_number(low, high, any_style(sites[now->reads.back().site], now->scale));
    default:
        return near_simplest(low, high, 1 + now->scale + between(0, now->reads.back().index), true);
    }
}

// Where the pattern allows almost anything, only the examples show what the problem means.
inline const std::string &letters_of(const Piece &piece) {
    const std::string &letters =
        piece.is_loose ? sites[now->reads.back().site].letters : piece.letters;
    if (letters.empty()) stop(Ending::Refused);
    return letters;
}

inline char draw_letter(const std::string &letters, const Style &style) {
    const size_t count = letters.size(), few = 2 + style.detail(8, 2);
    switch (style.detail(9, 5)) {
    case 0:
        return letters[below(count < few ? count : few)];
    case 1:
        return letters[style.detail(10 + static_cast<int>(below(few)), count)];
    case 2:
        return letters[one_in(4) ? below(count) : style.detail(10, count)];
    default:
        return letters[below(count)];
    }
}

inline std::string draw_word(const Pattern &pattern, const Style &style) {
    const Site &site = sites[now->reads.back().site];
    const Pieces &pieces = pattern.alternatives[below(pattern.alternatives.size())];
    if (!site.words.empty() && style.detail(13, 8) < (pattern.is_loose() ? 5u : 1u)) {
        const std::string &word = site.words[below(site.words.size())];
        if (pattern.matches(word)) return word;
    }
    Style of_length = style;
    if (style.kind < Kind::Spread && style.detail(14, 2)) of_length.kind = Kind::Copy;
    std::string word;
    for (const Piece &piece : pieces) {
        Number length = draw_number(piece.least, piece.most, of_length);
        if (of_length.kind == Kind::Low && style.detail(15, 2)) length += length;
        length = clamped(length, piece.least, piece.most);
        make_room(length);
        for (Number at = 0; at < length; at++) word += draw_letter(letters_of(piece), style);
    }
    return word;
}

// It may not match the pattern.
inline std::string altered_word(std::string word, const Pattern &pattern) {
    const Pieces &pieces = pattern.alternatives[below(pattern.alternatives.size())];
    if (word.empty() || pieces.empty() || one_in(5)) {
        return draw_word(pattern, any_style(sites[now->reads.back().site], now->scale));
    }
    const std::string &letters = letters_of(pieces[below(pieces.size())]);
    const char letter = one_in(2) ? letters[below(letters.size())] : word[below(word.size())];
    const size_t at = below(word.size());
    switch (below(6)) {
    case 0:
        return word.erase(at, 1 + below(1 + below(word.size())));
    case 1:
        return word.insert(at, 1, letter);
    case 2:
        std::swap(word[at], word[below(word.size())]);
        return word;
    default:
        word[at] = letter;
        return word;
    }
}

}  // namespace fewest
