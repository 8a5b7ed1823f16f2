package fliptrace.cli;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** The version in the jar's manifest, which Maven takes from the pom. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    String version = Version.class.getPackage().getImplementationVersion();
    return new String[] {"fliptrace " + Objects.requireNonNullElse(version, "(not packaged)")};
  }
}
