package fliptrace.browser;

import fliptrace.board.Cell;
import java.util.Set;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs inside TeaVM's compiler, which would keep {@code toString} and {@code equals} for every
 * class that is ever put in a list. It leaves out those that javac writes for a record, except
 * {@code equals} in the package {@code board}, and {@code toString} of collections. Calling one
 * that is left out throws, so the tests that compare the engine with the JVM find it.
 */
public final class Trimming implements TeaVMPlugin {
  private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);
  private static final MethodDescriptor EQUALS =
      new MethodDescriptor("equals", Object.class, boolean.class);
  private static final String RECORD = "java.lang.Record";
  private static final Set<String> COLLECTIONS =
      Set.of("java.util.AbstractCollection", "java.util.AbstractMap", "java.util.ArrayList");

  @Override
  public void install(TeaVMHost host) {
    host.add(Trimming::trim);
  }

  private static void trim(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(RECORD)) {
      forbid(type, TO_STRING, context);
      forbid(type, EQUALS, context);
    } else if (COLLECTIONS.contains(type.getName())) {
      forbid(type, TO_STRING, context);
    } else if (RECORD.equals(type.getParent())) {
      removeGenerated(type, TO_STRING);
      if (!type.getName().startsWith(Cell.class.getPackageName() + ".")) {
        removeGenerated(type, EQUALS);
      }
    }
  }

  private static void forbid(
      ClassHolder type, MethodDescriptor name, ClassHolderTransformerContext context) {
    if (type.getMethod(name) != null) {
      type.removeMethod(type.getMethod(name));
    }
    MethodHolder method = new MethodHolder(name);
    method.setLevel(AccessLevel.PUBLIC);
    type.addMethod(method);
    ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
    body.construct(IllegalStateException.class, body.constant("Left out by Trimming")).raise();
  }

  /** javac's own methods are final; those that the source declares are not. */
  private static void removeGenerated(ClassHolder type, MethodDescriptor name) {
    MethodHolder method = type.getMethod(name);
    if (method.hasModifier(ElementModifier.FINAL)) {
      type.removeMethod(method);
    }
  }
}
