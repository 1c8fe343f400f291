// Stands in for testlib.h, with the same calls, so that a validator makes inputs instead of reading
// them. A validator that needs more than these does not compile, and is not run backwards.
#pragma once

// A validator may rely on what the real header includes.
#include <algorithm>
#include <cassert>
#include <cctype>
#include <cmath>
#include <cstdarg>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include "fewest_main.h"

// A site is told by where its call returns to.
#define FEWEST_READS __attribute__((noinline))
#define FEWEST_CALLER __builtin_return_address(0)

class pattern {
public:
    fewest::Pattern parsed;

    pattern(const std::string &text) : parsed(text) {}
    bool matches(const std::string &word) const { return parsed.matches(word); }
    std::string src() const { return parsed.source; }
};

enum TResult { _ok, _wa, _pe, _fail };

template <typename... Words> [[noreturn]] void quitf(TResult result, const Words &...) {
    if (result == _ok) throw 0;
    fewest::stop(fewest::Ending::Refused);
}

template <typename Words> [[noreturn]] void quit(TResult result, const Words &) { quitf(result); }

template <typename... Words> void quitif(bool holds, TResult result, const Words &...) {
    if (holds) quitf(result);
}

template <typename... Words> void ensuref(bool holds, const Words &...) { fewest::demand(holds); }

#define ensure(holds) fewest::demand(static_cast<bool>(holds))

// The validator's `exit` has been given this name.
[[noreturn]] inline void fewest_exit(int code) { throw code; }

struct InStream {
    using Text = const std::string &;
    using Long = long long;

    FEWEST_READS int readInt() { return readInt(FEWEST_CALLER, INT_MIN, INT_MAX, ""); }
    FEWEST_READS int readInt(int low, int high, Text name = "") {
        return readInt(FEWEST_CALLER, low, high, name);
    }
    FEWEST_READS int readInteger(int low, int high, Text name = "") {
        return readInt(FEWEST_CALLER, low, high, name);
    }
    FEWEST_READS Long readLong(Long low = LLONG_MIN, Long high = LLONG_MAX, Text name = "") {
        return fewest::read_number(FEWEST_CALLER, name, low, high);
    }
    FEWEST_READS unsigned long long readUnsignedLong(unsigned long long low,
                                                     unsigned long long high, Text name = "") {
        return fewest::read_number(FEWEST_CALLER, name, fewest::clamped(low, 0, LLONG_MAX),
                                   fewest::clamped(high, 0, LLONG_MAX));
    }

    FEWEST_READS std::vector<int> readInts(int count, int low, int high, Text name = "", int = 1) {
        const void *caller = FEWEST_CALLER;
        return spaced<int>(count, [&] { return readInt(caller, low, high, name); });
    }
    FEWEST_READS std::vector<Long> readLongs(int count, Long low, Long high, Text name = "",
                                             int = 1) {
        const void *caller = FEWEST_CALLER;
        return spaced<Long>(count, [&] { return fewest::read_number(caller, name, low, high); });
    }

    FEWEST_READS double readDouble(double low = -1e9, double high = 1e9, Text name = "") {
        return fewest::read_decimal(FEWEST_CALLER, name, low, high, 0, 9);
    }
    FEWEST_READS double readReal(double low = -1e9, double high = 1e9, Text name = "") {
        return fewest::read_decimal(FEWEST_CALLER, name, low, high, 0, 9);
    }
    FEWEST_READS double readStrictDouble(double low, double high, int least, int most,
                                         Text name = "") {
        return fewest::read_decimal(FEWEST_CALLER, name, low, high, least, most);
    }

    template <typename Pattern = const char *>
    FEWEST_READS std::string readToken(const Pattern &wanted = "[^]+", Text name = "") {
        return fewest::read_word(FEWEST_CALLER, name, parsed(wanted), " \n");
    }
    template <typename Pattern = const char *>
    FEWEST_READS std::string readWord(const Pattern &wanted = "[^]+", Text name = "") {
        return fewest::read_word(FEWEST_CALLER, name, parsed(wanted), " \n");
    }
    template <typename Pattern>
    FEWEST_READS std::vector<std::string> readTokens(int count, const Pattern &wanted,
                                                     Text name = "") {
        const void *caller = FEWEST_CALLER;
        return spaced<std::string>(
            count, [&] { return fewest::read_word(caller, name, parsed(wanted), " \n"); });
    }
    template <typename Pattern = const char *>
    FEWEST_READS std::string readLine(const Pattern &wanted = "[^]*", Text name = "") {
        return readLine(FEWEST_CALLER, parsed(wanted), name);
    }
    template <typename Pattern = const char *>
    FEWEST_READS std::string readString(const Pattern &wanted = "[^]*", Text name = "") {
        return readLine(FEWEST_CALLER, parsed(wanted), name);
    }

    char readChar(char wanted) { return fewest::put(wanted), wanted; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() { fewest::read_end(); }
    FEWEST_READS bool eof() { return fewest::read_is_at_end(FEWEST_CALLER); }
    FEWEST_READS bool seekEof() { return fewest::read_is_at_end(FEWEST_CALLER); }

    template <typename... Words> void ensuref(bool holds, const Words &...) {
        fewest::demand(holds);
    }
    template <typename... Words> void quitf(TResult result, const Words &...) { ::quitf(result); }

private:
    static int readInt(const void *caller, int low, int high, Text name) {
        return static_cast<int>(fewest::read_number(caller, name, low, high));
    }

    std::string readLine(const void *caller, const fewest::Pattern &wanted, Text name) {
        std::string line = fewest::read_word(caller, name, wanted, "\n");
        readEoln();
        return line;
    }

    template <typename Item, typename Reader> std::vector<Item> spaced(int count, Reader read) {
        fewest::make_room(count);
        std::vector<Item> items;
        for (int at = 0; at < count; at++) {
            if (at > 0) readSpace();
            items.push_back(read());
        }
        return items;
    }

    static const fewest::Pattern &parsed(const pattern &wanted) { return wanted.parsed; }
    static const fewest::Pattern &parsed(const char *text) { return parsed(std::string(text)); }

    // The same few are asked for again and again.
    static const fewest::Pattern &parsed(Text text) {
        static std::map<std::string, fewest::Pattern> known;
        if (known.size() > 1000) known.clear();
        return known.try_emplace(text, text).first->second;
    }
};

inline InStream inf;

inline void registerValidation(int = 0, char ** = nullptr) {}

inline void setTestCase(int) {
    if (fewest::now->reads.size() == 1)
        fewest::sites[fewest::now->reads[0].site].counts_cases = true;
}

inline void unsetTestCase() {}

// Only its bounds are of use here, and those are the whole problem's.
inline struct {
    std::string group() const { return ""; }
    std::string testset() const { return ""; }
} validator;

inline void addFeature(const std::string &) {}

inline void feature(const std::string &) {}

inline std::string format(const char *layout, ...) {
    char written[1024];
    va_list values;
    va_start(values, layout);
    std::vsnprintf(written, sizeof written, layout, values);
    va_end(values);
    return written;
}

template <typename Value> std::string vtos(const Value &value) {
    std::ostringstream written;
    written << value;
    return written.str();
}

template <typename Value> std::string toString(const Value &value) { return vtos(value); }

inline std::string compress(const std::string &text) { return text; }

inline std::string englishEnding(int) { return "th"; }

inline std::string trim(const std::string &text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) return "";
    return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline std::vector<std::string> split(const std::string &text, char separator) {
    std::vector<std::string> parts(1);
    for (char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}
