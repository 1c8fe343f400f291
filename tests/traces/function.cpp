#include <vector>
using namespace std;

vector<int> solution(vector<int> A) {
    vector<int> answer;
    for (int value : A) {
        answer.insert(answer.begin(), 2 * value);
    }
    return answer;
}
