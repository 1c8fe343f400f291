package fewest.recorder;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts calls of the recorder into one method.
 *
 * <p>A statement starts where the stack is empty and the line is another, or a jump lands. So a
 * statement of several lines is recorded once, whatever it calls on the way.
 */
final class Probes {
    private static final int PUSH = 17;
    private static final int FIRST_LOAD = 21;
    private static final int DUPLICATE = 89;
    private static final int DUPLICATE_TWO = 92;

    private final Pool pool;
    private final Code code;
    private final String owner;
    private final String name;
    private final List<Instruction> body;
    private final List<Instruction> statements = new ArrayList<>();

    Probes(Pool pool, Code code, String owner, String name, Source source) throws IOException {
        this.pool = pool;
        this.code = code;
        this.owner = owner;
        this.name = name;
        body = name.equals("<init>") ? code.afterSuper(pool) : code.instructions;
        int line = 0;
        for (Instruction it : body) {
            if (it.depth == 0 && starts(it, line) && source.hasStatement(it.line)) {
                statements.add(it);
                line = it.line;
            }
        }
    }

    private static boolean starts(Instruction it, int lineBefore) {
        // What ends a block has the line of its last statement, even if that did not run.
        boolean endsBlock = it.opcode == Instruction.GOTO || it.opcode == Instruction.RETURN;
        return it.isLoopHead
            || (it.startsLine || !endsBlock) && (it.line != lineBefore || it.isTarget);
    }

    boolean isEmpty() {
        return statements.isEmpty();
    }

    Bytes forCoverage() {
        for (Instruction it : statements) {
            Coverage.LINES.set(it.line);
            call(it.probe.u1(PUSH).u2(it.line), Coverage.class, "ran", "(I)V");
        }
        return new Layout(code).written(pool, body.get(0), new Bytes());
    }

    /** The result is the type that the method returns. */
    Bytes forTracer(String result) {
        Instruction first = body.get(0);
        tell(first.prelude, Site.Kind.CALL, first, "V");
        for (Instruction it : statements) {
            tell(it.probe, it.isLoopHead ? Site.Kind.LOOP_HEAD : Site.Kind.LINE, it, "V");
        }
        for (Instruction it : body) {
            if (it.isReturn()) {
                tell(it.probe, Site.Kind.RETURN, it, result);
            }
        }
        Bytes handler = new Bytes();
        call(handler, Tracer.class, "thrown", "()V");
        return new Layout(code).written(pool, first, handler.u1(Instruction.THROW));
    }

    private void tell(Bytes out, Site.Kind kind, Instruction at, String result) {
        Site site = new Site(kind, at.line, owner, shownName());
        Site.ALL.add(site);
        call(out.u1(PUSH).u2(site.number), Tracer.class, "reach", "(I)V");
        for (Code.Variable it : code.variables) {
            if (it.start <= at.pc && at.pc < it.end && isShown(it)) {
                site.names.add(it.name);
                int load = FIRST_LOAD + "IJFDL".indexOf(computed(it.type));
                give(out.u1(Instruction.WIDE).u1(load).u2(it.slot), it.type);
            }
        }
        if (!result.equals("V")) {
            boolean isWide = Instruction.words(result.charAt(0)) == 2;
            give(out.u1(isWide ? DUPLICATE_TWO : DUPLICATE), result);
        }
        call(out, Tracer.class, "record", "()V");
    }

    private boolean isShown(Code.Variable it) {
        boolean isCommandLine =
            name.equals("main") && it.start == 0 && it.type.equals("[Ljava/lang/String;");
        return !isCommandLine && !it.name.contains("$") && !Values.isHiddenType(it.type);
    }

    private String shownName() {
        if (name.equals("<init>")) {
            return Values.simpleName(owner);
        }
        return name.equals("<clinit>") ? null : name.startsWith("lambda$") ? "lambda" : name;
    }

    /** Returns the letter of the type that the machine computes this one as. */
    private static char computed(String type) {
        char letter = type.charAt(0);
        return letter == '[' ? 'L' : "ZCBS".indexOf(letter) >= 0 ? 'I' : letter;
    }

    private void give(Bytes out, String type) {
        String taken = type.equals("Z") || type.equals("C") ? type : String.valueOf(computed(type));
        String parameter = taken.equals("L") ? "Ljava/lang/Object;" : taken;
        call(out, Tracer.class, "give", "(" + parameter + ")V");
    }

    private void call(Bytes out, Class<?> recorder, String method, String type) {
        out.u1(Instruction.INVOKE_STATIC).u2(pool.addMethod(recorder, method, type));
    }
}
