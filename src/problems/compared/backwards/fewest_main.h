// The program that a validator becomes. `mod.rs` says what it reads and prints.
#pragma once

#include <iostream>

#include "fewest_search.h"

namespace fewest {

// A longer input is printed without its names.
constexpr Number MOST_NAMED = 200;

inline void print(const Attempt &attempt) {
    bool starts_line = true;
    for (char letter : attempt.text) {
        if (starts_line) std::putchar('>');
        std::putchar(letter);
        starts_line = letter == '\n';
    }
    if (!starts_line) std::putchar('\n');
    for (size_t at = 0; at < attempt.reads.size() && attempt.size <= MOST_NAMED; at++) {
        const Read &read = attempt.reads[at];
        const Site &site = sites[read.site];
        const std::string name = site.name_varies ? without_digits(site.name) : site.name;
        for (int word = 0; word < read.words; word++) {
            std::printf("=%lld %lld %s\n", read.low, read.high, name.c_str());
        }
    }
    // The validator may crash on the next attempt.
    std::puts(".");
    std::fflush(stdout);
}

inline void learn_examples(Search &search) {
    std::string text, line;
    while (std::getline(std::cin, line)) {
        if (line == ".") {
            search.learn(text);
            text.clear();
        } else {
            text += line.substr(1) + '\n';
        }
    }
}

inline void print_smallest(Search &search) {
    if (search.list_all()) {
        for (const Attempt &attempt : search.legal) print(attempt);
        std::puts("all");
        return;
    }
    for (int at = 0; at < 64; at++) {
        if (search.draw(at < 2 ? 0 : 1 + at / 22)) print(search.legal.back());
    }
}

inline void print_random(Search &search, bool is_silent) {
    const Number scales[] = {2, 3, 4, 5, 3, 6, 8, 4, 12, 5, 20, 40};
    for (int at = 0; at < 36; at++) {
        if (search.draw(scales[at % 12]) && !is_silent) print(search.legal.back());
    }
}

inline void print_largest(Search &search, size_t number) {
    print_random(search, true);
    print_random(search, true);
    const Kind kinds[] = {Kind::Any, Kind::Top, Kind::Rising};
    const Attempt largest = search.largest(kinds[number % 3]);
    if (largest.size > 0) print(largest);
}

// Those of the validator itself.
inline int argument_count = 0;
inline char **arguments = nullptr;

inline int call(int (*its_main)()) { return its_main(); }

template <typename Count, typename Words> int call(int (*its_main)(Count, Words)) {
    return its_main(argument_count, (Words)arguments);
}

}  // namespace fewest

int main(int count, char **words) {
    if (count < 3) return 2;
    const std::string wanted = words[1];
    fewest::seed = fewest::mixed(std::strtoull(words[2], nullptr, 10));
    const size_t number = std::strtoull(words[2], nullptr, 10) % 3;
    fewest::argument_count = count - 2, fewest::arguments = words + 2;
    fewest::Search search(wanted == "largest" ? 3 : 0.5);
    fewest::learn_examples(search);
    if (wanted == "smallest") {
        fewest::print_smallest(search);
    } else if (wanted == "random") {
        fewest::print_random(search, false);
    } else {
        fewest::print_largest(search, number);
    }
}

// Follows the validator, whose `main` has been given this name.
#define FEWEST_RUN_BACKWARDS(its_main) \
    static const auto fewest_validator = fewest::validator = [] { return fewest::call(its_main); };
