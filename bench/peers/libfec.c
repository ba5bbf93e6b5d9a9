// Times libfec's RS(255,239) on one core. Reads blocks from standard input, and writes the result to standard
// output and the microseconds to standard error.
#include <fec.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BLOCK = 255, PARITY = 16 };

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int encoding = !strcmp(argv[1], "encode");
  size_t count = atol(argv[2]);
  unsigned char *blocks = malloc(count * BLOCK);
  if (fread(blocks, BLOCK, count, stdin) != count) return 2;
  void *code = init_rs_char(8, 0x11d, 0, 1, PARITY, 0);

  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (unsigned char *block = blocks; block < blocks + count * BLOCK; block += BLOCK) {
    if (encoding) encode_rs_char(code, block, block + BLOCK - PARITY);
    else decode_rs_char(code, block, NULL, 0);
  }
  clock_gettime(CLOCK_MONOTONIC, &end);

  fwrite(blocks, BLOCK, count, stdout);
  fprintf(stderr, "%f", (end.tv_sec - start.tv_sec) * 1e6 + (end.tv_nsec - start.tv_nsec) / 1e3);
}
