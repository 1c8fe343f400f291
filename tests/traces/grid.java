import java.util.Arrays;

public class Main {
    public static void main(String[] args) {
        int[][] ways = new int[2][3];
        boolean[] isEven = new boolean[3];
        ways[0][0] = 1;
        for (int r = 0; r < 2; r++)
            for (int c = 0; c < 3; c++) {
                ways[r][c] += (r > 0 ? ways[r - 1][c] : 0)
                    + (c > 0 ? ways[r][c - 1] : 0);
                isEven[c] = ways[r][c] % 2 == 0;
                System.out.println("ways=" + Arrays.deepToString(ways));
                System.out.println("isEven=" + Arrays.toString(isEven));
            }
    }
}
