import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static int[] parent = {0, 1, 2, 3};
    static int groups;

    static class Late {
        static int started = groups;
    }

    static int find(int x) { return parent[x] == x ? x : find(parent[x]); }

    public static void main(String[] args) throws IOException {
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        groups = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        for (int i = 0; i < 3; i++) {
            if (find(i) != find((i + 2) % 4)) groups--;
            parent[find(i)] = find((i + 2) % 4);
            out.write("groups=" + groups + "\nparent=" + Arrays.toString(parent) + "\n");
            out.flush();
        }
        int started = Late.started;
        out.write("started=" + started + "\n");
        out.close();
    }
}
