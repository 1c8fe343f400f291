// Reads and writes the values of C++, by their types.

#pragma once

#include <cstdlib>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "fewest_values.h"

#ifdef __cpp_explicit_this_parameter
#define FEWEST_RECURSIVE
#define FEWEST_THIS this
#else
#define FEWEST_RECURSIVE fewest::Recursion{} *
#define FEWEST_THIS
#endif

namespace fewest {

// A lambda that is given itself as its first argument.
template <class Lambda> struct Recursive {
    Lambda lambda;

    template <class... Values> decltype(auto) operator()(Values &&...values) const {
        return lambda(*this, std::forward<Values>(values)...);
    }
};

struct Recursion {
    template <class Lambda> Recursive<Lambda> operator*(Lambda lambda) const { return {lambda}; }
};

// `fewest_nodes.hpp` has those for nodes.
template <class Pointer, class = void> struct Nodes;

template <class T> struct is_pair : std::false_type {};
template <class A, class B> struct is_pair<std::pair<A, B>> : std::true_type {};

template <class Written> std::decay_t<Written> read() {
    using T = std::decay_t<Written>;
    if constexpr (std::is_same_v<T, bool>) {
        return fewest_boolean();
    } else if constexpr (std::is_same_v<T, char>) {
        return fewest_character();
    } else if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<std::conditional_t<(sizeof(T) < 8), T, long long>>;
        return static_cast<T>(fewest_whole(std::is_signed_v<T> ? Limits::min() : 0, Limits::max()));
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(fewest_decimal());
    } else if constexpr (std::is_same_v<T, const char *> || std::is_same_v<T, char *>) {
        return fewest_text();
    } else if constexpr (std::is_same_v<T, std::string>) {
        char *bytes = fewest_text();
        T text = bytes;
        std::free(bytes);
        return text;
    } else if constexpr (std::is_pointer_v<T>) {
        return Nodes<T>::read();
    } else {
        T list;
        for (fewest_open(); fewest_has_more();) {
            list.push_back(fewest::read<typename T::value_type>());
        }
        list.shrink_to_fit();
        return list;
    }
}

template <class T> void write(const T &value) {
    if constexpr (std::is_same_v<T, bool>) {
        fewest_put(value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        fewest_put_text(&value, 1);
    } else if constexpr (std::is_unsigned_v<T>) {
        fewest_put_unsigned(value);
    } else if constexpr (std::is_integral_v<T>) {
        fewest_put_whole(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        fewest_put_decimal(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        const std::string &text = value;
        fewest_put_text(text.data(), text.size());
    } else if constexpr (std::is_pointer_v<T>) {
        Nodes<T>::write(value);
    } else if constexpr (is_pair<T>::value) {
        fewest_put("[");
        fewest::write(value.first);
        fewest_put(",");
        fewest::write(value.second);
        fewest_put("]");
    } else {
        const char *before = "";
        fewest_put("[");
        for (const typename T::value_type &element : value) {
            fewest_put(std::exchange(before, ","));
            fewest::write(element);
        }
        fewest_put("]");
    }
}

}  // namespace fewest
