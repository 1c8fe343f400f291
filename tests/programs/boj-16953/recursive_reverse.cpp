// expect: AC
// Walks back from B by recursion.
#include <iostream>

int back(int a, int b, int count) {
    if (b <= a) return b == a ? count : -1;
    if (b % 2 == 0) return back(a, b / 2, count + 1);
    if (b % 10 == 1) return back(a, b / 10, count + 1);
    return -1;
}

int main() {
    int a, b;
    std::cin >> a >> b;
    std::cout << back(a, b, 1) << std::endl;
}
