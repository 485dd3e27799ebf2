// Preloaded into the bot, it makes every sync take at least SYNC_MS, as on a slower disk.
// With SYNC_LOG, each also adds a byte to that file.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void count(const char *path) {
  int file = open(path, O_WRONLY | O_APPEND | O_CREAT, 0600);
  write(file, ".", 1);
  close(file);
}

static int slowed(long call, int descriptor) {
  double until = milliseconds() + atof(getenv("SYNC_MS"));
  if (getenv("SYNC_LOG")) count(getenv("SYNC_LOG"));
  int result = syscall(call, descriptor);
  // A sleep overshoots by a tenth of a millisecond, so the last one is spun.
  while (until - milliseconds() > 1) usleep(500);
  while (milliseconds() < until) {}
  return result;
}

int fsync(int descriptor) { return slowed(SYS_fsync, descriptor); }

int fdatasync(int descriptor) { return slowed(SYS_fdatasync, descriptor); }
