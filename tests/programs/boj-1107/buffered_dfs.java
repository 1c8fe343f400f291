// expect: AC
// Builds every channel of up to six digits by depth-first search.
import java.io.*;
import java.util.*;

class Main {
    static int target, min;
    static List<Integer> keys = new ArrayList<>();

    static void dfs(int value, int depth) {
        if (depth > 0) min = Math.min(min, depth + Math.abs(target - value));
        if (depth == 6) return;
        for (int key : keys) dfs(value * 10 + key, depth + 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        target = Integer.parseInt(br.readLine());
        int m = Integer.parseInt(br.readLine());
        for (int i = 0; i < 10; i++) keys.add(i);
        if (m != 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            while (st.hasMoreTokens()) keys.remove(Integer.valueOf(st.nextToken()));
        }
        min = Math.abs(target - 100);
        dfs(0, 0);
        System.out.print(min);
    }
}
