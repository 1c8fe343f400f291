// One run of the validator, and the tape from which it takes its values.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fewest {

using Number = long long;
// Holds the distance between any two numbers.
__extension__ typedef __int128 Wide;

inline Number clamped(Wide value, Number low, Number high) {
    return value < low ? low : value > high ? high : static_cast<Number>(value);
}

// SplitMix64, which gives the same on every system.
inline uint64_t mixed(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

inline uint64_t seed = 0;

inline uint64_t roll() { return mixed(seed += 0x9e3779b97f4a7c15); }

inline Number between(Number low, Number high) {
    return high <= low ? low : static_cast<Number>(low + roll() % (Wide(high) - low + 1));
}

inline size_t below(size_t count) { return count == 0 ? 0 : roll() % count; }

inline bool one_in(size_t count) { return below(count) == 0; }

// A call in the validator that reads, such as the one for each value of an array.
struct Site {
    const void *caller = nullptr;
    std::string name;
    // The name has an index in it, as "a[3]" has.
    bool name_varies = false;
    // It counts the cases of an input.
    bool counts_cases = false;
    // A large value has been seen in a short input, so it is no length.
    bool may_be_large = false;
    // How often it had a large value in an input that grew too long.
    int overflows = 0;
    // What the examples have here, and the letters in that.
    std::vector<std::string> words;
    std::string letters;
    // The kinds of `odd_spacing` that they have.
    int spacings = 0;
};

inline std::vector<Site> sites;

// How the numbers of a site are drawn, or the lengths of its words. Those from `Spread` on are
// large.
enum class Kind {
    Low,
    Rising,
    Falling,
    Unused,
    Counter,
    Earlier,
    AboveLast,
    Copy,
    Spread,
    Any,
    Edge,
    Top,
    Count
};

struct Style {
    bool is_chosen = false;
    Kind kind = Kind::Low;
    // It decides the details, such as which letters a word has.
    uint64_t salt = 0;

    // One of `count` choices, which is the same whenever this `question` is asked.
    size_t detail(int question, size_t count) const { return mixed(salt + question) % count; }
};

struct Value {
    enum { Missing, Kept, ToAlter } state = Missing;
    Number number = 0;
    std::string word;
};

// All that one site has read. A value keeps its place when a count before it changes.
struct Column {
    Style style;
    std::vector<Value> values;
    size_t used = 0;
};

struct Read {
    size_t site, index;
    Number low, high;
    // How many words of the text it made.
    int words;
};

enum class Ending { Legal, Refused, TooLong };

struct Attempt {
    // The tape: a column for each site.
    std::vector<Column> columns;
    // How far from the simplest a small value may be.
    Number scale = 0;
    // After so many reads, each gives what may be an end marker. 0 for never.
    size_t marker_after = 0;
    bool marker_is_lowest = false;

    // What came of it.
    Ending ending = Ending::Legal;
    std::string text;
    std::vector<Read> reads;
    // Its numbers and letters.
    Number size = 0;
    // How many of the validator's conditions it met.
    Number passed = 0;
    // What `eof` last said, and how long the text was then.
    bool is_at_end = false;
    size_t end_asked_at = 0;

    Value &value(const Read &read) { return columns[read.site].values[read.index]; }

    void forget_values() {
        for (Column &column : columns) column.values.clear();
    }
};

// The one that is running, and how large it may grow.
inline Attempt *now = nullptr;
inline Number most_size = 0;

// Unwinds the validator.
struct Stop {};

[[noreturn]] inline void stop(Ending ending) {
    if (now->ending == Ending::Legal) now->ending = ending;
    throw Stop{};
}

inline void demand(bool holds) {
    if (!holds) stop(Ending::Refused);
    now->passed++;
}

inline void make_room(Number size) {
    if (size > most_size - now->size) stop(Ending::TooLong);
}

inline int (*validator)() = nullptr;

// Each value that the tape lacks is drawn on the way, and is added to it.
inline void run(Attempt &attempt) {
    now = &attempt;
    attempt.ending = Ending::Legal;
    attempt.text.clear();
    attempt.reads.clear();
    attempt.size = attempt.passed = 0;
    attempt.is_at_end = false;
    attempt.end_asked_at = 0;
    for (Column &column : attempt.columns) column.used = 0;
    int code = 1;
    try {
        code = validator();
    } catch (int exit_code) {
        code = exit_code;
    } catch (...) {
        // It has failed, in a way of ours or of its own.
    }
    // In a Kattis package, a legal input is 42.
    const bool is_accepted = (code == 0 || code == 42) && !attempt.reads.empty();
    if (attempt.ending == Ending::Legal && !is_accepted) attempt.ending = Ending::Refused;
}

}  // namespace fewest
