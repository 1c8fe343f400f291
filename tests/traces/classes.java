public class Main {
    enum Side { LEFT, RIGHT }

    static class Point {
        int x;

        Point(int x) {
            this.x = x;
        }

        @Override
        public String toString() {
            throw new IllegalStateException("a tracer must not call this");
        }
    }

    static class Walker extends Point {
        Side side = Side.LEFT;

        Walker(int x) {
            super(x > 0 ? new Point(x).x : 0);
        }

        void step() {
            side = side == Side.LEFT ? Side.RIGHT : Side.LEFT;
            x += side.ordinal();
            System.out.println("this.x=" + x + "\nthis.side=" + side);
        }
    }

    public static void main(String[] args) {
        Walker walker = new Walker(5);
        for (int i = 0; i < 3; i++) {
            walker.step();
        }
        Point copy = new Point(walker.x);
        System.out.println("copy=Point(x=" + copy.x + ")");
    }
}
