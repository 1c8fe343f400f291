#include <iostream>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
using namespace std;

int main() {
    map<string, long long> counts;
    multiset<int> lengths;
    unordered_map<char, int> firsts;
    for (string word : {"pear", "fig", "pear", "apple"}) {
        counts[word]++;
        lengths.insert(word.size());
        string shown;
        for (auto &entry : counts) shown += ", \"" + entry.first + "\": " + to_string(entry.second);
        cout << "counts={" << shown.substr(2) << "}\n";
        shown.clear();
        for (int length : lengths) shown += ", " + to_string(length);
        cout << "lengths={" << shown.substr(2) << "}\n";
    }
    firsts['p'] = 2;
    cout << "firsts={'p': " << firsts['p'] << "}\n";
}
