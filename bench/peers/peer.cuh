// What every CUDA peer shares. main.cu runs them, by the method of harness/timing.ts.
#pragma once
#include <cuda_runtime.h>

#include <functional>
#include <vector>

void check(cudaError_t status);

constexpr int THREADS = 256;
inline int blocks_for(int items) { return (items + THREADS - 1) / THREADS; }
__device__ inline int thread_index() { return blockIdx.x * THREADS + threadIdx.x; }

struct Job {
  unsigned *input;
  int words, runs, samples;
  std::vector<int> parameters;
  cudaStream_t stream;
  double micros = 0;
  std::vector<char> output;
  std::vector<void *> allocations;

  // Poisoned device memory that lasts for the job.
  template <class T> T *allocate(size_t count) { return static_cast<T *>(allocate_bytes(count * sizeof(T))); }
  void *allocate_bytes(size_t bytes);

  // Times the runs as plain launches and, unless they wait for the host, as one graph. Keeps the faster.
  // `prepare` comes before the clock starts, in every sample.
  void time(std::function<void(int run)> work, bool graph = true, std::function<void()> prepare = [] {});

  // Appends device memory to the output, which the harness checks.
  void emit(const void *device, size_t bytes);

  ~Job();
};

// Registers a peer under the name that a suite asks for.
struct Peer {
  Peer(const char *name, void (*run)(Job &));
};

// Lends Thrust the same block for every call, so that no run pays for cudaMalloc.
struct Scratch {
  using value_type = char;
  Job &job;
  char *block = nullptr;
  std::ptrdiff_t size = 0;

  char *allocate(std::ptrdiff_t bytes) {
    if (bytes > size) block = job.allocate<char>(size = bytes);
    return block;
  }
  void deallocate(char *, size_t) {}
};

// CUB's calls ask for their scratch size first. Gives a function that makes the call with scratch in hand.
template <class Call> auto with_scratch(Job &job, Call call) {
  size_t bytes = 0;
  check(call(nullptr, bytes, 0));
  void *scratch = job.allocate_bytes(bytes);
  return [=](int run) mutable { check(call(scratch, bytes, run)); };
}
