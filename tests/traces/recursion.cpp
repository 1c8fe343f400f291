#include <iostream>
#include <string>

template <class Number> Number power(Number base, int exponent) {
    std::cout << "exponent=" << exponent << std::endl;
    if (exponent == 0) throw base;
    return power(base * 2, exponent - 1);
}

void brackets(std::string text, int open) {
    std::cout << "text=\"" << text << "\"\n";
    if (text.size() == 4) return;
    if (open < 2) brackets(text + "(", open + 1);
    if (open > 0) brackets(text + ")", open - 1);
}

int main() {
    brackets("", 0);
    try {
        power(3LL, 2);
    } catch (long long thrown) {
        std::cout << "thrown=" << thrown << std::endl;
    }
}
