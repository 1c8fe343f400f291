#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Student {
    std::string name;
    int score;
    bool operator<(const Student &other) const { return score > other.score; }
};

class Counter {
    int total = 0;

  public:
    void add(int amount) {
        total += amount;
        std::cout << "this.total=" << total << "\n";
    }
};

int main() {
    std::vector<Student> all = {{"kim", 70}, {"lee", 90}};
    std::sort(all.begin(), all.end());
    Counter counter;
    for (const Student &one : all) {
        std::cout << "one=Student(name=\"" << one.name << "\", score=" << one.score << ")\n";
        counter.add(one.score);
    }
}
