public class Main {
    public static void main(String[] args) {
        StringBuilder reversed = new StringBuilder();
        String last = "";
        for (char letter : "a가b".toCharArray()) {
            reversed.insert(0, letter);
            switch (last) {
                case "a":
                    last = "second";
                    break;
                default:
                    last += letter;
            }
            System.out.println("letter='" + letter + "'");
            System.out.println("reversed=\"" + reversed + "\"\nlast=\"" + last + "\"");
        }
    }
}
