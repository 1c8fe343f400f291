// What a validator gets when it reads. That is the tape's value, or a new one; or the next of an
// example's, which puts the example on the tape; or the next in a list of all inputs.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "fewest_draw.h"

namespace fewest {

// The rest of the example that is being read forwards.
inline const char *example = nullptr;

// Goes through every way to answer the reads, as an odometer does.
struct Listing {
    static constexpr Wide MOST_WAYS = 20000;
    std::vector<Number> choices, highs;
    size_t used = 0;
    Wide ways = 1;
    bool has_failed = false;

    [[noreturn]] void fail() {
        has_failed = true;
        stop(Ending::TooLong);
    }

    Number choose(Number low, Number high) {
        ways *= Wide(high) - low + 1;
        if (ways > MOST_WAYS) fail();
        if (used == choices.size()) choices.push_back(low), highs.push_back(high);
        return choices[used++];
    }

    template <typename List> const auto &choose_from(const List &list) {
        return list[static_cast<size_t>(choose(0, static_cast<Number>(list.size()) - 1))];
    }

    std::string word(const Pattern &pattern) {
        std::string chosen;
        for (const Piece &piece : choose_from(pattern.alternatives)) {
            if (piece.is_loose || piece.letters.empty()) fail();
            for (Number left = choose(piece.least, piece.most); left > 0; left--) {
                chosen += choose_from(piece.letters);
            }
        }
        return chosen;
    }

    // False after the last way.
    bool advance() {
        used = 0, ways = 1;
        while (!choices.empty() && choices.back() == highs.back())
            choices.pop_back(), highs.pop_back();
        if (!choices.empty()) choices.back()++;
        return !choices.empty();
    }
};

inline Listing *listing = nullptr;

inline std::string without_digits(const std::string &name) {
    std::string rest;
    for (char letter : name) {
        if (letter < '0' || letter > '9') rest += letter;
    }
    return rest;
}

inline size_t site_of(const void *caller, const std::string &name) {
    for (size_t at = 0; at < sites.size(); at++) {
        Site &site = sites[at];
        if (site.caller != caller) continue;
        if (site.name == name) return at;
        if (without_digits(site.name) == without_digits(name)) {
            site.name_varies = true;
            return at;
        }
    }
    sites.emplace_back();
    sites.back().caller = caller;
    sites.back().name = name;
    for (const char *usual : {"T", "t", "TC", "tc"}) sites.back().counts_cases |= name == usual;
    return sites.size() - 1;
}

inline Value &begin_read(const void *caller, const std::string &name, Number low, Number high) {
    if (now->is_at_end || low > high) stop(Ending::Refused);
    make_room(1);
    const size_t site = site_of(caller, name);
    if (now->columns.size() <= site) now->columns.resize(site + 1);
    Column &column = now->columns[site];
    if (!column.style.is_chosen) column.style = any_style(sites[site], now->scale);
    if (column.values.size() == column.used) column.values.emplace_back();
    now->reads.push_back({site, column.used, low, high, 1});
    return column.values[column.used++];
}

inline const Style &style_now() { return now->columns[now->reads.back().site].style; }

inline bool is_at_marker() {
    return now->marker_after > 0 && now->reads.size() > now->marker_after;
}

inline std::string take_from_example(const char *until) {
    const size_t length = std::strcspn(example, until);
    example += length;
    return std::string(example - length, length);
}

inline void put(char letter) {
    if (example && *example++ != letter) stop(Ending::Refused);
    if (now->is_at_end || now->text.size() > 32 * static_cast<size_t>(most_size))
        stop(Ending::Refused);
    now->text += letter;
}

inline Number next_number(Value &value, Number low, Number high) {
    if (listing) return listing->choose(low, high);
    if (value.state == Value::ToAlter) return altered_number(value.number, low, high);
    if (value.state == Value::Kept && low <= value.number && value.number <= high)
        return value.number;
    if (is_at_marker()) return now->marker_is_lowest ? low : clamped(0, low, high);
    return draw_number(low, high, style_now());
}

inline Number read_number(const void *caller, const std::string &name, Number low, Number high) {
    Value &value = begin_read(caller, name, low, high);
    value.number =
        example ? std::atoll(take_from_example(" \n").c_str()) : next_number(value, low, high);
    if (value.number < low || value.number > high) stop(Ending::Refused);
    value.state = Value::Kept;
    now->size++;
    now->text += std::to_string(value.number);
    return value.number;
}

// A bit for each: it is empty, begins or ends with a space, or has two in a row.
inline int odd_spacing(const std::string &line) {
    if (line.empty()) return 1;
    return 2 * (line.front() == ' ') + 4 * (line.back() == ' ') +
           8 * (line.find("  ") != std::string::npos);
}

inline std::string take_example_word(const char *until) {
    Site &site = sites[now->reads.back().site];
    site.words.push_back(take_from_example(until));
    site.spacings |= odd_spacing(site.words.back());
    for (char letter : site.words.back()) {
        if (site.letters.find(letter) == std::string::npos) site.letters += letter;
    }
    return site.words.back();
}

// It has as many places as the examples have, as far as it may.
inline double read_decimal(const void *caller, const std::string &name, double low, double high,
                           int least_places, int most_places) {
    constexpr double MOST = 1e9;
    Value &value = begin_read(caller, name, LLONG_MIN, LLONG_MAX);
    if (listing) listing->fail();
    if (example) value.word = take_example_word(" \n");
    const double kept = std::atof(value.word.c_str());
    if (!example && (value.state != Value::Kept || kept < low || kept > high)) {
        const std::vector<std::string> &words = sites[now->reads.back().site].words;
        const char *point =
            words.empty() ? ".0" : std::strchr(words[below(words.size())].c_str(), '.');
        const Number seen = point ? static_cast<Number>(std::strlen(point)) - 1 : 0;
        const int places = static_cast<int>(clamped(seen, least_places, most_places));
        value.number = next_number(value, static_cast<Number>(low < -MOST ? -MOST : low),
                                   static_cast<Number>(high > MOST ? MOST : high));
        const double part =
            is_at_marker() || one_in(3) ? 0 : static_cast<double>(below(1000)) / 1000;
        char written[64];
        std::snprintf(written, sizeof written, "%.*f", places,
                      static_cast<double>(value.number) + part);
        value.word = written;
    }
    const double number = std::atof(value.word.c_str());
    if (number < low || number > high || (number == 0 && value.word[0] == '-'))
        stop(Ending::Refused);
    value.state = Value::Kept;
    now->size++;
    now->text += value.word;
    return number;
}

inline std::string next_word(const Value &value, const Pattern &pattern) {
    if (listing) return listing->word(pattern);
    if (value.state != Value::Missing) {
        std::string word =
            value.state == Value::Kept ? value.word : altered_word(value.word, pattern);
        if (pattern.matches(word)) return word;
    }
    const std::vector<std::string> &words = sites[now->reads.back().site].words;
    if (is_at_marker() && !words.empty()) return words.back();
    return draw_word(pattern, style_now());
}

// `until` are the characters that end it.
inline std::string read_word(const void *caller, const std::string &name, const Pattern &pattern,
                             const char *until) {
    Value &value = begin_read(caller, name, LLONG_MIN, LLONG_MAX);
    value.word = example ? take_example_word(until) : next_word(value, pattern);
    value.state = Value::Kept;
    const std::string &word = value.word;
    value.number = static_cast<Number>(word.size());
    make_room(value.number);
    const bool is_line = until[0] == '\n';
    const bool has_end_inside = word.find_first_of(until) != std::string::npos;
    if (!pattern.matches(word) || has_end_inside || (word.empty() && !is_line))
        stop(Ending::Refused);
    // Where any line will do, the judge's are most likely as tidy as the examples.
    const bool is_unlike_examples = odd_spacing(word) & ~sites[now->reads.back().site].spacings;
    if (pattern.is_loose() && is_unlike_examples) stop(Ending::Refused);
    int &words = now->reads.back().words = 0;
    for (size_t at = 0; at < word.size(); at++) {
        words += word[at] != ' ' && (at == 0 || word[at - 1] == ' ');
    }
    now->size += word.empty() ? 1 : value.number;
    now->text += word;
    return word;
}

// Asked twice at one place, it says the same.
inline bool read_is_at_end(const void *caller) {
    if (now->text.size() == now->end_asked_at) return now->is_at_end;
    if (listing) listing->fail();
    Value &value = begin_read(caller, "", 0, 1);
    now->reads.back().words = 0;
    if (example) {
        value.number = *example == '\0';
    } else if (value.state != Value::Kept) {
        value.number = one_in(1 + static_cast<size_t>(now->scale));
    }
    value.state = Value::Kept;
    now->end_asked_at = now->text.size();
    return now->is_at_end = value.number == 1;
}

inline void read_end() {
    const bool has_promised_more = !now->is_at_end && now->end_asked_at == now->text.size();
    if (has_promised_more || (example && *example != '\0')) stop(Ending::Refused);
    now->is_at_end = true;
    now->end_asked_at = now->text.size();
}

}  // namespace fewest
