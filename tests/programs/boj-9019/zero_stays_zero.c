// expect: WA rule-misread 9
// S leaves 0 as it is, where it must give 9999.
#include <stdio.h>
#include <string.h>

int before[10000], queue[10000];
char command[10000];

void print(int from, int x) {
    if (x == from) return;
    print(from, before[x]);
    putchar(command[x]);
}

int main(void) {
    int t, a, b;
    scanf("%d", &t);
    while (t-- && scanf("%d %d", &a, &b) == 2) {
        int front = 0, rear = 0;
        memset(command, 0, sizeof command);
        queue[rear++] = a;
        command[a] = '.';
        while (front < rear && !command[b]) {
            int x = queue[front++];
            int to[4] = {x * 2 % 10000, x ? x - 1 : 0, x % 1000 * 10 + x / 1000, x % 10 * 1000 + x / 10};
            for (int i = 0; i < 4; i++) {
                if (command[to[i]]) continue;
                command[to[i]] = "DSLR"[i];
                before[to[i]] = x;
                queue[rear++] = to[i];
            }
        }
        if (command[b]) print(a, b);
        putchar('\n');
    }
    return 0;
}
