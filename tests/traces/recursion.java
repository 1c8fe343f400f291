public class Main {
    static long choose(int n, int k) {
        System.out.println("n=" + n + "\nk=" + k);
        if (k == 0 || k == n) return 1;
        long sum = choose(n - 1, k - 1) + choose(n - 1, k);
        System.out.println("sum=" + sum);
        return sum;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread deep = new Thread(null, () -> {
            long ways = choose(4, 2);
            System.out.println("ways=" + ways);
        }, "deep", 1 << 26);
        deep.start();
        deep.join();
        double half = 0.5;
        System.out.println("half=" + half);
    }
}
