import java.math.BigInteger;

public class Main {
    static int divide(int a, int b) {
        return a / b;
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int i = 1; i <= 1_000_000; i++) {
            sum += divide(1_000_000, i);
        }
        System.out.println("sum=" + sum);
        BigInteger large = BigInteger.valueOf(sum).pow(4);
        try {
            sum = divide(1, 0);
        } catch (ArithmeticException thrown) {
            sum = -1;
        } finally {
            System.out.println("large=" + large);
        }
        System.out.println("sum=" + sum);
    }
}
