import java.util.*;

class Solution {
    static int calls;

    static long sum(int[] values) {
        return Arrays.stream(values).sum();
    }

    public String solution(int n, long big, double x, boolean flag, String s, int[] A, String words[], int[][] grid) {
        System.out.println("debugging " + n);
        long total = n * ++calls + big + Math.round(x * 100) + (flag ? 1 : 0) + sum(A);
        for (int i = 0; i < grid.length; i++) total += i * sum(grid[i]);
        return s + String.join("", words) + total;
    }

    public static void main(String[] args) {
        throw new IllegalStateException();
    }
}
