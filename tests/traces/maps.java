import java.util.*;

public class Main {
    public static void main(String[] args) {
        Map<Integer, Integer> counts = new HashMap<>();
        Set<Integer> seen = new TreeSet<>();
        for (int value : List.of(20, 3, 20, 17)) {
            counts.merge(value, 1, Integer::sum);
            seen.add(value);
            System.out.println("counts=" + counts.toString().replace("=", ": "));
            System.out.println("seen=" + seen.toString().replace('[', '{').replace(']', '}'));
        }
    }
}
