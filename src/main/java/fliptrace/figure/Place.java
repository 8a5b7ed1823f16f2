package fliptrace.figure;

import java.util.List;
import java.util.Optional;

/**
 * A part of the figure that stays put through an act, and what stands there in turn.
 *
 * @param subject whether it holds a panel that has the focus in this act
 * @param tenants in the order of their steps
 */
public record Place(boolean subject, List<Tenant> tenants) {
  /** Stands for the steps' working where a panel's index would. */
  public static final int WORKING = -1;

  /** A panel, or {@link #WORKING}, and the step from which it has the place. */
  public record Tenant(int panel, int from) {}

  Optional<Tenant> tenantAt(int step) {
    Optional<Tenant> present = Optional.empty();
    for (Tenant tenant : tenants) {
      present = tenant.from() <= step ? Optional.of(tenant) : present;
    }
    return present;
  }
}
