#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char *argv[]) {
    std::mt19937 random(std::atoi(argv[1]));
    const unsigned n = 1 + random() % 50;
    std::printf("%u\n", n);
    for (unsigned i = 0; i < n; i++) {
        const unsigned start = random() % 100, length = random() % 20;
        std::printf("%u %u\n", start, start + length);
    }
}
