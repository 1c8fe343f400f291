#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<std::pair<int, int>> meetings(n);
    for (auto &[start, end] : meetings) std::scanf("%d %d", &start, &end);
    std::sort(meetings.begin(), meetings.end());
    int count = 0, free_from = 0;
    for (auto [start, end] : meetings) {
        if (start >= free_from) count++, free_from = end;
    }
    std::printf("%d\n", count);
}
