#include <iostream>
#define rep(i, n) for (int i = 0; i < (n); i++)

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int a, b;
    std::cin >> a >> b;
    long long sum = 0;
    rep(i, a) sum += i * b;
    std::cout << "sum=" << sum << '\n';
    rep(j, 3)
        std::cout << "j=" << j << '\n';
    while (b != 1) {
        b = b % 2 == 0 ? b / 2
                       : 3 * b + 1;
        std::cout << "b="
                  << b << '\n';
    }
}
