package fliptrace.site.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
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
    // Not CompletableFuture: it allocates to record a failure, so out of memory it never completes.
    List<Future<?>> started = new ArrayList<>();
    try {
      jobs.forEach(job -> started.add(pool.submit(() -> runUnless(abandoned, job))));
      for (int done = 0; done < started.size(); done++) {
        started.get(done).get();
        progress.reached(done + 1, started.size());
      }
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(failure);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(interruption);
    } finally {
      abandoned.set(true);
      pool.shutdown();
      awaitEnd(pool);
    }
  }

  private static void awaitEnd(ExecutorService pool) {
    boolean interrupted = false;
    while (!pool.isTerminated()) {
      try {
        pool.awaitTermination(1, TimeUnit.SECONDS);
      } catch (InterruptedException later) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static void runUnless(AtomicBoolean abandoned, Runnable job) {
    if (!abandoned.get()) {
      job.run();
    }
  }
}
