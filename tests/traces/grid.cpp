#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> maze = {".#", ".."};
    vector<vector<int>> steps(2, vector<int>(2, -1));
    queue<pair<int, int>> waiting;
    waiting.push({0, 0});
    steps[0][0] = 0;
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        printf("r=%d\nc=%d\n", r, c);
        for (pair<int, int> next : {pair(r + 1, c), pair(r, c + 1)}) {
            printf("next=(%d, %d)\n", next.first, next.second);
            if (max(next.first, next.second) > 1 || maze[next.first][next.second] == '#') continue;
            steps[next.first][next.second] = steps[r][c] + 1;
            waiting.push(next);
            printf("waiting=[(%d, %d)]\n", waiting.back().first, waiting.back().second);
        }
    }
    printf("steps=[[%d, %d], [%d, %d]]\n", steps[0][0], steps[0][1], steps[1][0], steps[1][1]);
}
