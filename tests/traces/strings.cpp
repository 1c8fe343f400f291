#include <iostream>
#include <stack>
#include <string>
using namespace std;

int main() {
    string text = "a long text, past any small buffer";
    stack<char> kept;
    for (char letter : text.substr(0, 4)) {
        text.pop_back();
        cout << "letter='" << letter << "'\ntext=\"" << text << "\"\n";
    }
    text = "한글";
    kept.push('x');
    cout << "text=\"" << text << "\"\nkept=['" << kept.top() << "']\n";
}
