#include <bits/stdc++.h>
using namespace std;

int main() {
    deque<int> window;
    for (int i = 0; i < 130; i++) window.push_back(i);
    window.erase(window.begin(), window.end() - 3);
    printf("window=[%d, %d, %d]\n", window[0], window[1], window[2]);
    priority_queue<int, vector<int>, greater<int>> heap;
    heap.push(4);
    printf("heap=[%d]\n", heap.top());
    list<short> chain = {2, 1};
    chain.sort();
    printf("chain=[%d, %d]\n", chain.front(), chain.back());
    vector<bool> seen(2);
    seen[1] = true;
    cout << boolalpha << "seen=[" << seen[0] << ", " << seen[1] << "]" << endl;
    tuple<int, char, double> mixed = {1, 'b', 2.5};
    printf("mixed=(%d, '%c', %g)\n", get<0>(mixed), get<1>(mixed), get<2>(mixed));
    bitset<5> bits(6);
    cout << "bits=" << bits << endl;
}
