// Preloaded into the bot, it makes every sync take SYNC_DELAY_MS longer, as on a cheap disk.
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int delayed(long call, int descriptor) {
  usleep(1000 * atof(getenv("SYNC_DELAY_MS")));
  return syscall(call, descriptor);
}

int fsync(int descriptor) { return delayed(SYS_fsync, descriptor); }

int fdatasync(int descriptor) { return delayed(SYS_fdatasync, descriptor); }
