package fewest.recorder;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The code of one method, with what the compiler tells of its lines and variables. */
final class Code {
    /** A local variable, and the part of the code in which it has a value. */
    static final class Variable {
        int start;
        int end;
        String name;
        String type;
        int slot;
    }

    final ByteBuffer file;
    /** Where its attribute's contents begin in the file. */
    final int start;
    final ByteBuffer bytes;
    /** Where the count of its exception handlers is in the file. */
    final int handlers;
    /** Where the contents of each of its own attributes begin. */
    final Map<String, Integer> attributes = new HashMap<>();
    final List<Instruction> instructions = new ArrayList<>();
    final List<Variable> variables = new ArrayList<>();

    private final Instruction[] byPc;

    Code(ByteBuffer file, int start, Pool pool) throws IOException {
        this.file = file;
        this.start = start;
        byPc = new Instruction[file.getInt(start + 4)];
        handlers = start + 8 + byPc.length;
        bytes = ByteBuffer.wrap(new Bytes().copy(file, start + 8, handlers).toByteArray());
        int pc = 0;
        while (pc < byPc.length) {
            byPc[pc] = new Instruction(bytes, pc);
            instructions.add(byPc[pc]);
            pc += byPc[pc].length;
        }
        int at = handlers + 4 + 8 * file.getChar(handlers);
        for (int left = file.getChar(at - 2); left > 0; left--) {
            attributes.put(pool.text(file.getChar(at)), at + 6);
            at += 6 + file.getInt(at + 2);
        }
        readLines();
        readVariables(pool);
        followJumps(pool);
    }

    /** Returns where each row of a table of this attribute is in the file. */
    private int[] rows(String attribute, int width) {
        Integer table = attributes.get(attribute);
        int[] rows = new int[table == null ? 0 : file.getChar(table)];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = table + 2 + width * row;
        }
        return rows;
    }

    private void readLines() {
        for (int row : rows("LineNumberTable", 4)) {
            byPc[file.getChar(row)].line = file.getChar(row + 2);
            byPc[file.getChar(row)].startsLine = true;
        }
        int line = 0;
        for (Instruction it : instructions) {
            line = it.startsLine ? it.line : line;
            it.line = line;
        }
    }

    private void readVariables(Pool pool) throws IOException {
        for (int row : rows("LocalVariableTable", 10)) {
            Variable variable = new Variable();
            variable.start = file.getChar(row);
            variable.end = variable.start + file.getChar(row + 2);
            variable.name = pool.text(file.getChar(row + 4));
            variable.type = pool.text(file.getChar(row + 6));
            variable.slot = file.getChar(row + 8);
            int place = variables.size();
            while (place > 0 && variables.get(place - 1).slot > variable.slot) {
                place--;
            }
            variables.add(place, variable);
        }
    }

    /** One pass is enough, since javac jumps back only to code that it has reached before. */
    private void followJumps(Pool pool) throws IOException {
        for (int row = 0; row < file.getChar(handlers); row++) {
            byPc[file.getChar(handlers + 6 + 8 * row)].depth = 1;
        }
        for (Instruction it : instructions) {
            int depth = it.depth + it.growth(pool);
            for (int target : it.targets()) {
                byPc[target].depth = depth;
                byPc[target].isTarget = true;
                byPc[target].isLoopHead |= target <= it.pc;
            }
            if (it.goesOn()) {
                byPc[it.pc + it.length].depth = depth;
            }
        }
    }

    /** Returns a constructor's instructions after its call of super. Until then it has no this. */
    List<Instruction> afterSuper(Pool pool) throws IOException {
        int unfinished = 1;
        int next = 0;
        while (unfinished > 0) {
            Instruction it = instructions.get(next++);
            if (it.opcode == Instruction.NEW) {
                unfinished++;
            } else if (it.opcode == Instruction.INVOKE_SPECIAL
                    && pool.memberName(it.operand()).equals("<init>")) {
                unfinished--;
            }
        }
        return instructions.subList(next, instructions.size());
    }
}
