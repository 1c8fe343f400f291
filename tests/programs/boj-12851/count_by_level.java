// expect: AC
// Breadth-first search that adds up the ways into each place from the level before.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt();
        int[] dist = new int[100001];
        long[] ways = new long[100001];
        Arrays.fill(dist, -1);
        dist[n] = 0;
        ways[n] = 1;
        Queue<Integer> q = new ArrayDeque<>();
        q.add(n);
        while (!q.isEmpty()) {
            int x = q.poll();
            for (int y : new int[] {x - 1, x + 1, x * 2}) {
                if (y < 0 || y > 100000) continue;
                if (dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    q.add(y);
                }
                if (dist[y] == dist[x] + 1) ways[y] += ways[x];
            }
        }
        System.out.println(dist[k]);
        System.out.println(ways[k]);
    }
}
