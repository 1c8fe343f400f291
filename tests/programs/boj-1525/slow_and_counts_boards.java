// expect: WA off-by-one 9
// Counts the boards on the route, not the moves. It searches every board before it answers.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = "";
        for (int i = 0; i < 9; i++) start += in.next();
        Map<Integer, Integer> dist = new HashMap<>(Map.of(Integer.parseInt(start), 0));
        Deque<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            String board = queue.poll();
            int gap = board.indexOf('0');
            for (int to : new int[] {gap - 3, gap + 3, gap - 1, gap + 1}) {
                if (to < 0 || to > 8 || (to / 3 != gap / 3 && to % 3 != gap % 3)) continue;
                char tile = board.charAt(to);
                String next = board.replace(tile, 'x').replace('0', tile).replace('x', '0');
                int moves = dist.get(Integer.parseInt(board)) + 1;
                if (dist.putIfAbsent(Integer.parseInt(next), moves) == null) queue.add(next);
            }
        }
        int moves = dist.getOrDefault(123456780, -1);
        System.out.println(moves > 0 ? moves + 1 : moves);
    }
}
