#include <stdbool.h>
#include <stdio.h>

int parent[4] = {0, 1, 2, 3};
static int groups = 4;
bool is_joined;

int find(int x) { return parent[x] == x ? x : find(parent[x]); }

void unite(int a, int b) {
    static unsigned calls;
    calls++;
    is_joined = find(a) != find(b);
    groups -= is_joined;
    parent[find(a)] = find(b);
    printf("calls=%u\n", calls);
}

int main(void) {
    for (int i = 0; i < 4; i++) {
        unite(i, (i + 2) % 4);
        printf("groups=%d\nis_joined=%s\n", groups, is_joined ? "true" : "false");
        printf("parent=[%d, %d, %d, %d]\n", parent[0], parent[1], parent[2], parent[3]);
    }
    return 0;
}
