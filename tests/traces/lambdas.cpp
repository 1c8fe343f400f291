#include <functional>
#include <iostream>

int main() {
    int calls = 0;
    std::function<int(int, int)> divisor = [&](int a, int b) -> int {
        calls++;
        std::cout << "a=" << a << "\nb=" << b << "\n";
        if (b == 0) {
            return a;
        }
        return divisor(b, a % b);
    };
    int found = divisor(12, 18);
    std::cout << "found=" << found << "\ncalls=" << calls << "\n";
}
