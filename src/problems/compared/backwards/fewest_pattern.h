// The patterns of testlib, such as "[a-z]{1,9}|END", as lists of pieces that can be drawn from.
#pragma once

#include <climits>
#include <cstdlib>
#include <string>
#include <vector>

namespace fewest {

// From `least` to `most` of these letters.
struct Piece {
    std::string letters;
    // It was written as "[^...]", so it allows far more than the problem is likely to.
    bool is_loose = false;
    int least = 1, most = 1;
};

using Pieces = std::vector<Piece>;

class Pattern {
public:
    std::string source;
    std::vector<Pieces> alternatives;

    explicit Pattern(const std::string &text) : source(text) {
        size_t at = 0;
        alternatives = parse_alternatives(at);
    }

    bool is_loose() const { return !alternatives[0].empty() && alternatives[0][0].is_loose; }

    bool matches(const std::string &word) const {
        for (const Pieces &pieces : alternatives) {
            if (matches(pieces, word)) return true;
        }
        return false;
    }

private:
    // As in testlib, a piece takes all that it can, and never gives a letter back.
    static bool matches(const Pieces &pieces, const std::string &word) {
        size_t at = 0;
        for (const Piece &piece : pieces) {
            int count = 0;
            while (count < piece.most && at < word.size() &&
                   piece.letters.find(word[at]) != std::string::npos) {
                count++, at++;
            }
            if (count < piece.least) return false;
        }
        return at == word.size();
    }

    // Whether this sign comes next. A space means nothing unless it is escaped.
    bool sees(size_t &at, char sign) const {
        while (at < source.size() && source[at] == ' ') at++;
        return at < source.size() && source[at] == sign;
    }

    bool takes(size_t &at, char sign) const { return sees(at, sign) && ++at; }

    char letter(size_t &at) const {
        takes(at, '\\');
        return at < source.size() ? source[at++] : '\0';
    }

    std::vector<Pieces> parse_alternatives(size_t &at) const {
        std::vector<Pieces> all;
        do {
            Pieces start;
            while (!sees(at, '|') && !sees(at, '(') && !sees(at, ')') && at < source.size()) {
                start.push_back(parse_piece(at));
            }
            if (!takes(at, '(')) {
                all.push_back(start);
                continue;
            }
            // A group can only end an alternative.
            for (const Pieces &ending : parse_alternatives(at)) {
                all.push_back(start);
                for (const Piece &piece : ending) all.back().push_back(piece);
            }
            takes(at, ')');
        } while (takes(at, '|'));
        return all;
    }

    Piece parse_piece(size_t &at) const {
        Piece piece;
        if (takes(at, '[')) {
            parse_class(at, piece);
        } else {
            piece.letters += letter(at);
        }
        if (takes(at, '?')) {
            piece.least = 0;
        } else if (takes(at, '*')) {
            piece.least = 0, piece.most = INT_MAX;
        } else if (takes(at, '+')) {
            piece.most = INT_MAX;
        } else if (takes(at, '{')) {
            piece.least = piece.most = parse_count(at);
            if (takes(at, ',') && !sees(at, '}')) piece.most = parse_count(at);
            takes(at, '}');
        }
        return piece;
    }

    int parse_count(size_t &at) const {
        char *end;
        long count = std::strtol(source.c_str() + at, &end, 10);
        at = static_cast<size_t>(end - source.c_str());
        return static_cast<int>(count);
    }

    void parse_class(size_t &at, Piece &piece) const {
        piece.is_loose = takes(at, '^');
        std::string listed;
        while (!takes(at, ']') && at < source.size()) {
            const char first = letter(at);
            listed += first;
            if (!takes(at, '-')) continue;
            if (sees(at, ']')) {
                listed += '-';
                continue;
            }
            const char last = letter(at);
            for (char next = first; next < last;) listed += ++next;
        }
        if (!piece.is_loose) {
            piece.letters = listed;
            return;
        }
        for (char next = ' '; next <= '~'; next++) {
            if (listed.find(next) == std::string::npos) piece.letters += next;
        }
    }
};

}  // namespace fewest
