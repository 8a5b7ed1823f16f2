package fliptrace.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Prints a script for Tab completion in bash and zsh.",
    footerHeading = "%nExample:%n",
    footer = {"  alias fliptrace='java -jar ~/fliptrace.jar'", "  source <(fliptrace completion)"})
final class CompletionCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  private Main main;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public void run() {
    main.out().print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
  }
}
