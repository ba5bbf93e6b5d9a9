#include "peer.cuh"

static Peer copy("cudaMemcpy", [](Job &job) {
  size_t bytes = sizeof(unsigned) * job.words;
  void *copied = job.allocate_bytes(bytes);
  job.time([&](int) { check(cudaMemcpyAsync(copied, job.input, bytes, cudaMemcpyDeviceToDevice, job.stream)); });
  job.emit(copied, bytes);
});
