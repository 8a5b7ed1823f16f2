package fliptrace.site.pages;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs jobs side by side, yet fails as running them in order would. */
final class Workers {
  /** Each holds a page in memory, so more would cost more heap than they save time. */
  private static final int MOST = 2;

  private Workers() {}

  /** No job is still running when this returns or throws. */
  static void run(List<Runnable> jobs, SiteBuilder.Progress progress) {
    ExecutorService pool =
        Executors.newFixedThreadPool(Math.min(MOST, Runtime.getRuntime().availableProcessors()));
    AtomicBoolean abandoned = new AtomicBoolean();
    List<CompletableFuture<Void>> started =
        jobs.stream()
            .map(job -> CompletableFuture.runAsync(() -> runUnless(abandoned, job), pool))
            .toList();
    try {
      for (int done = 0; done < started.size(); done++) {
        started.get(done).join();
        progress.reached(done + 1, started.size());
      }
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    } finally {
      abandoned.set(true);
      started.forEach(job -> job.exceptionally(laterFailure -> null).join());
      pool.shutdown();
    }
  }

  private static void runUnless(AtomicBoolean abandoned, Runnable job) {
    if (!abandoned.get()) {
      job.run();
    }
  }
}
