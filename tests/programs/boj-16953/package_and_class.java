// expect: AC
// Walks back from B, in a package and a class that is not named Main.
package greedy;

import java.io.*;

public class Boj16953 {
    public static void main(String[] args) throws IOException {
        String[] parts = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        int a = Integer.parseInt(parts[0]);
        int b = Integer.parseInt(parts[1]);
        int steps = 1;
        while (b != a) {
            if (b < a || (b % 2 == 1 && b % 10 != 1)) {
                steps = -1;
                break;
            }
            b /= b % 2 == 0 ? 2 : 10;
            steps++;
        }
        System.out.println(steps);
    }
}
