import java.util.*;

public class Main {
    public static void main(String[] args) {
        Deque<Integer> window = new ArrayDeque<>();
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> b - a);
        List<List<Integer>> rows = new ArrayList<>();
        for (int value : new int[] {3, 9, 4}) {
            window.addFirst(value);
            heap.add(value);
            rows.add(new LinkedList<>(window));
            System.out.println("window=" + window + "\nheap=" + heap + "\nrows=" + rows);
        }
    }
}
