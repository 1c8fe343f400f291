package fewest.recorder;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One instruction, as chapter 6 of the Java Virtual Machine Specification lays it out. */
final class Instruction {
    static final int GOTO = 167;
    static final int TABLE_SWITCH = 170;
    static final int LOOKUP_SWITCH = 171;
    static final int FIRST_RETURN = 172;
    static final int RETURN = 177;
    static final int GET_STATIC = 178;
    static final int INVOKE_VIRTUAL = 182;
    static final int INVOKE_SPECIAL = 183;
    static final int INVOKE_STATIC = 184;
    static final int INVOKE_DYNAMIC = 186;
    static final int NEW = 187;
    static final int THROW = 191;
    static final int WIDE = 196;
    private static final int INCREMENT = 132;
    private static final int NEW_ARRAYS = 197;

    /** The length of each, by its opcode, twenty to a row. */
    private static final String LENGTHS = ""
        + "11111111111111112323" + "32222211111111111111" + "11111111111111222221"
        + "11111111111111111111" + "11111111111111111111" + "11111111111111111111"
        + "11111111111131111111" + "11111111111113333333" + "33333333320011111133"
        + "33333553231133110433";
    /** Four more than the words that each adds to the stack. */
    private static final String GROWTHS = ""
        + "45555555566555665555" + "65656555556666555566" + "66555534343333323233"
        + "33322223333222233331" + "01011113255566643232" + "32323232323232324444"
        + "33333332323245453344" + "55343444133113333332" + "22222224543332323444"
        + "44444445444344334433";

    final int opcode;
    /** Where it is in its method's code. */
    final int pc;
    final int length;
    int line;
    /** Whether the compiler gave it that line, which is else only that of the one before. */
    boolean startsLine;
    /** The words on the stack before it. */
    int depth;
    boolean isTarget;
    boolean isLoopHead;
    /** Code that goes before it, which jumps to it pass by. */
    final Bytes prelude = new Bytes();
    /** Code that goes before it, at which jumps to it land. */
    final Bytes probe = new Bytes();

    private final ByteBuffer code;

    Instruction(ByteBuffer code, int pc) {
        this.code = code;
        this.pc = pc;
        opcode = code.get(pc) & 0xff;
        if (opcode == TABLE_SWITCH) {
            length = table() - pc + 16 + 4 * (code.getInt(table() + 8) - code.getInt(table() + 4));
        } else if (opcode == LOOKUP_SWITCH) {
            length = table() - pc + 8 + 8 * code.getInt(table() + 4);
        } else if (opcode == WIDE) {
            length = (code.get(pc + 1) & 0xff) == INCREMENT ? 6 : 4;
        } else {
            length = LENGTHS.charAt(opcode) - '0';
        }
    }

    /** Returns where a switch's table starts, after its padding. */
    int table() {
        return pc + 4 & ~3;
    }

    int operand() {
        return code.getChar(pc + 1);
    }

    boolean isSwitch() {
        return opcode == TABLE_SWITCH || opcode == LOOKUP_SWITCH;
    }

    boolean isJump() {
        return opcode >= 153 && opcode <= GOTO || opcode > NEW_ARRAYS;
    }

    boolean isReturn() {
        return opcode >= FIRST_RETURN && opcode <= RETURN;
    }

    boolean goesOn() {
        return !(opcode == GOTO || opcode == THROW || isSwitch() || isReturn());
    }

    /** Returns whether the word at this place of a switch's table is the distance of a jump. */
    boolean holdsJump(int at) {
        int word = (at - table()) / 4;
        return word == 0 || word >= 3 && (opcode == TABLE_SWITCH || word % 2 == 1);
    }

    List<Integer> targets() {
        List<Integer> targets = new ArrayList<>();
        if (isJump()) {
            targets.add(pc + code.getShort(pc + 1));
        }
        for (int at = table(); isSwitch() && at < pc + length; at += 4) {
            if (holdsJump(at)) {
                targets.add(pc + code.getInt(at));
            }
        }
        return targets;
    }

    /** Returns how many words it adds to the stack. */
    int growth(Pool pool) throws IOException {
        if (opcode >= GET_STATIC && opcode < INVOKE_VIRTUAL) {
            int words = words(pool.memberType(operand()).charAt(0));
            return (opcode % 2 == 0 ? words : -words) - (opcode - GET_STATIC) / 2;
        } else if (opcode >= INVOKE_VIRTUAL && opcode <= INVOKE_DYNAMIC) {
            boolean hasReceiver = opcode != INVOKE_STATIC && opcode != INVOKE_DYNAMIC;
            return growthOfCall(pool.memberType(operand())) - (hasReceiver ? 1 : 0);
        }
        return growthByOpcode();
    }

    private int growthByOpcode() {
        if (opcode == NEW_ARRAYS) {
            return 1 - (code.get(pc + 3) & 0xff);
        }
        return GROWTHS.charAt(opcode == WIDE ? code.get(pc + 1) & 0xff : opcode) - '4';
    }

    private static int growthOfCall(String type) {
        int growth = 0;
        int at = 1;
        while (type.charAt(at) != ')') {
            growth -= words(type.charAt(at));
            while (type.charAt(at) == '[') {
                at++;
            }
            at = 1 + (type.charAt(at) == 'L' ? type.indexOf(';', at) : at);
        }
        return growth + words(type.charAt(at + 1));
    }

    /** Returns the words that a value takes, by the first letter of its type. */
    static int words(char type) {
        return type == 'V' ? 0 : type == 'J' || type == 'D' ? 2 : 1;
    }
}
