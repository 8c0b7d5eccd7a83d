// Preloaded into a bot: adds DELAY_MS to each disk sync, and a byte to the file that SLOW_SYNC_TALLY names.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int tally;
static int (*real_fsync)(int);
static int (*real_fdatasync)(int);

__attribute__((constructor)) static void begin(void) {
  real_fsync = dlsym(RTLD_NEXT, "fsync");
  real_fdatasync = dlsym(RTLD_NEXT, "fdatasync");
  tally = open(getenv("SLOW_SYNC_TALLY"), O_WRONLY | O_APPEND | O_CLOEXEC);
}

static void delay(void) {
  struct timespec left = {0, DELAY_MS * 1000000L};
  while (nanosleep(&left, &left) != 0 && errno == EINTR) {}
  if (write(tally, ".", 1) != 1) abort();
}

int fsync(int file) {
  delay();
  return real_fsync(file);
}

int fdatasync(int file) {
  delay();
  return real_fdatasync(file);
}
