package fliptrace.browser;

import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs inside TeaVM's compiler, and leaves out the {@code toString} of collections and the one that
 * javac writes for a record. No page shows such text, but TeaVM would keep it for every class that
 * is ever put in a list.
 */
public final class Trimming implements TeaVMPlugin {
  private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);
  private static final Set<String> COLLECTIONS =
      Set.of("java.util.AbstractCollection", "java.util.AbstractMap", "java.util.ArrayList");

  @Override
  public void install(TeaVMHost host) {
    host.add((type, context) -> trim(type));
  }

  private static void trim(ClassHolder type) {
    MethodHolder method = type.getMethod(TO_STRING);
    if (method == null) {
      return;
    }
    // javac's own is final; those that the source declares are not.
    boolean generated =
        "java.lang.Record".equals(type.getParent()) && method.hasModifier(ElementModifier.FINAL);
    if (generated || COLLECTIONS.contains(type.getName())) {
      type.removeMethod(method);
    }
  }
}
