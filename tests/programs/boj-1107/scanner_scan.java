// expect: AC
// Scans every channel, reading with Scanner.
import java.util.Scanner;

public class Main {
    static boolean[] broken = new boolean[10];

    static int presses(int channel) {
        int count = 0;
        do {
            if (broken[channel % 10]) return -1;
            count++;
            channel /= 10;
        } while (channel > 0);
        return count;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 0; i < m; i++) broken[sc.nextInt()] = true;

        int answer = Math.abs(n - 100);
        for (int c = 0; c <= 999999; c++) {
            int len = presses(c);
            if (len > 0) answer = Math.min(answer, len + Math.abs(c - n));
        }
        System.out.println(answer);
    }
}
