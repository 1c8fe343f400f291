// expect: AC
// Searches forwards with a boolean[B + 1], which fits Java's memory allowance.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt();
        int b = sc.nextInt();
        boolean[] visited = new boolean[b + 1];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {a, 1});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == b) {
                System.out.println(cur[1]);
                return;
            }
            for (long next : new long[] {cur[0] * 2L, cur[0] * 10L + 1}) {
                if (next > b || visited[(int) next]) continue;
                visited[(int) next] = true;
                queue.offer(new int[] {(int) next, cur[1] + 1});
            }
        }
        System.out.println(-1);
    }
}
