package fewest.recorder;

import java.nio.ByteBuffer;

/**
 * Writes a method's code anew, with what has been put before its instructions.
 *
 * <p>That added code neither jumps nor stores, and leaves the stack as it was. So the types that
 * the verifier is told of stay the same, and only places move.
 */
final class Layout {
    private static final int MORE_STACK = 2;
    private static final int FULL_FRAME = 255;

    private final Code code;
    private final ByteBuffer file;
    /** By each instruction's old place: where a jump to it now lands, and where it is itself. */
    private final int[] landings;
    private final int[] places;
    private final int end;

    Layout(Code code) {
        this.code = code;
        file = code.file;
        landings = new int[code.bytes.limit() + 1];
        places = new int[landings.length];
        int at = 0;
        for (Instruction it : code.instructions) {
            landings[it.pc] = at + it.prelude.size();
            at = landings[it.pc] + it.probe.size();
            places[it.pc] = at;
            at += it.isSwitch() ? 4 - at % 4 + it.pc + it.length - it.table() : it.length;
        }
        end = at;
        landings[landings.length - 1] = end;
    }

    /** The handler, unless it is empty, gets whatever is thrown from the instruction first on. */
    Bytes written(Pool pool, Instruction first, Bytes handler) {
        Bytes out = new Bytes().u2(file.getChar(code.start) + MORE_STACK);
        out.u2(file.getChar(code.start + 2)).u4(end + handler.size());
        Bytes lines = new Bytes();
        for (Instruction it : code.instructions) {
            write(it, out.add(it.prelude).add(it.probe));
            if (it.startsLine) {
                lines.u2(landings[it.pc]).u2(it.line);
            }
        }
        int more = handler.size() > 0 ? 1 : 0;
        int count = file.getChar(code.handlers);
        out.add(handler).u2(count + more);
        for (int row = code.handlers + 2; row < code.handlers + 2 + 8 * count; row += 8) {
            out.u2(landings[file.getChar(row)]).u2(landings[file.getChar(row + 2)]);
            out.u2(landings[file.getChar(row + 4)]).u2(file.getChar(row + 6));
        }
        if (more > 0) {
            out.u2(landings[first.pc]).u2(end).u2(end).u2(0);
        }
        out.u2(2).attribute(pool.addText("StackMapTable"), frames(pool, more));
        Bytes table = new Bytes().u2(lines.size() / 4).add(lines);
        return out.attribute(pool.addText("LineNumberTable"), table);
    }

    private void write(Instruction it, Bytes out) {
        int place = places[it.pc];
        if (it.isJump()) {
            int distance = landings[it.targets().get(0)] - place;
            if (distance != (short) distance) {
                throw new IllegalStateException("a method is too long to be recorded");
            }
            out.u1(it.opcode).u2(distance);
        } else if (it.isSwitch()) {
            out.u1(it.opcode).write(new byte[3], 0, 3 - place % 4);
            for (int at = it.table(); at < it.pc + it.length; at += 4) {
                int word = code.bytes.getInt(at);
                out.u4(it.holdsJump(at) ? landings[it.pc + word] - place : word);
            }
        } else {
            out.copy(code.bytes, it.pc, it.pc + it.length);
        }
    }

    /** Each frame is written in its long form, which has room for any distance. */
    private Bytes frames(Pool pool, int more) {
        Integer table = code.attributes.get("StackMapTable");
        ByteBuffer in = file.duplicate();
        in.position(table == null ? 0 : table);
        int count = table == null ? 0 : in.getChar();
        Bytes out = new Bytes().u2(count + more);
        int pc = -1;
        int last = -1;
        for (int frame = 0; frame < count; frame++) {
            int kind = in.get() & 0xff;
            pc += 1 + (kind < 128 ? kind % 64 : in.getChar());
            kind = kind < 64 ? 251 : Math.max(kind, 247);
            out.u1(kind).u2(landings[pc] - last - 1);
            last = landings[pc];
            copyFrame(kind, in, out);
        }
        if (more > 0) {
            out.u1(FULL_FRAME).u2(end - last - 1).u2(0).u2(1);
            out.u1(7).u2(pool.addClass("java/lang/Throwable"));
        }
        return out;
    }

    private void copyFrame(int kind, ByteBuffer in, Bytes out) {
        if (kind != FULL_FRAME) {
            copyTypes(kind == 247 ? 1 : kind - 251, in, out);
            return;
        }
        for (int list = 0; list < 2; list++) {
            int count = in.getChar();
            copyTypes(count, in, out.u2(count));
        }
    }

    private void copyTypes(int count, ByteBuffer in, Bytes out) {
        for (int type = 0; type < count; type++) {
            int tag = in.get();
            out.u1(tag);
            if (tag >= 7) {
                // An object that is still being made is known by the place of its `new`.
                out.u2(tag == 8 ? places[in.getChar()] : in.getChar());
            }
        }
    }
}
