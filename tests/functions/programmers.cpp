#include <cmath>
#include <iostream>
#include <string>
#include <vector>

using namespace std;
typedef long long ll;

int calls;

string solution(int n, ll big, double x, bool flag, string s, vector<int> A, const vector<string>& words, vector<vector<int>> grid) {
    cout << "debugging " << n << endl;
    ll total = n * ++calls + big + llround(x * 100) + flag;
    for (int value : A) total += value;
    for (int i = 0; i < grid.size(); i++)
        for (int value : grid[i]) total += i * value;
    for (auto& word : words) s += word;
    return s + to_string(total);
}

int main() { return 1; }
