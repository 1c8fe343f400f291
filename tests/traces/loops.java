import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b;
        b = in.nextInt();
        long product = 1;
        outer:
        for (int i = 1; i <= a; i++) {
            for (int j = 0; j < 2; j++) {
                if (i == 4) break outer;
                product *= b + j;
                System.out.println("i=" + i + "\nproduct=" + product);
            }
        }
        do {
            b /= 2;
            System.out.printf("b=%d%n", b);
        } while (b > 0);
    }
}
