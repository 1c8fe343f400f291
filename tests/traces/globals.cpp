#include <cstdio>
#include <vector>

std::vector<int> edges[3] = {{1, 2}, {2}, {}};
std::vector<int> order;
bool visited[3];
int timer;

void visit(int node) {
    visited[node] = true;
    timer++;
    std::printf("node=%d\ntimer=%d\n", node, timer);
    for (int next : edges[node])
        if (!visited[next]) visit(next);
    order.push_back(node);
}

int main() {
    visit(0);
    std::printf("order=[%d, %d, %d]\n", order[0], order[1], order[2]);
}
