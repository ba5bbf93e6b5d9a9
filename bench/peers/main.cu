// Serves jobs from standard input: a line with a peer's name, then one with runs, samples and parameters.
// It reads the file `input`, writes the file `output`, and replies with µs a run, `absent` or an error.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "peer.cuh"

static auto &peers() {
  static std::map<std::string, void (*)(Job &)> registered;
  return registered;
}

Peer::Peer(const char *name, void (*run)(Job &)) { peers()[name] = run; }

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

void *Job::allocate_bytes(size_t bytes) {
  check(cudaMalloc(&allocations.emplace_back(), bytes));
  check(cudaMemsetAsync(allocations.back(), 0xCD, bytes, stream));
  return allocations.back();
}

Job::~Job() {
  for (void *allocation : allocations) cudaFree(allocation);
}

static double median_micros(Job &job, std::function<void()> prepare, std::function<void()> launch) {
  cudaEvent_t start, end;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&end));
  std::vector<float> milliseconds(job.samples + 1);
  for (float &sample : milliseconds) {
    prepare();
    check(cudaEventRecord(start, job.stream));
    launch();
    check(cudaEventRecord(end, job.stream));
    check(cudaEventSynchronize(end));
    check(cudaGetLastError());
    check(cudaEventElapsedTime(&sample, start, end));
  }
  cudaEventDestroy(start);
  cudaEventDestroy(end);
  std::sort(milliseconds.begin() + 1, milliseconds.end());
  return milliseconds[1 + job.samples / 2] * 1000.0 / job.runs;
}

void Job::time(std::function<void(int)> work, bool graph, std::function<void()> prepare) {
  auto launch = [&] {
    for (int run = 0; run < runs; run++) work(run);
  };
  micros = median_micros(*this, prepare, launch);
  if (!graph) return;

  cudaGraph_t captured;
  cudaGraphExec_t replay;
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  launch();
  check(cudaStreamEndCapture(stream, &captured));
  check(cudaGraphInstantiate(&replay, captured, 0));
  micros = std::min(micros, median_micros(*this, prepare, [&] { check(cudaGraphLaunch(replay, stream)); }));
  cudaGraphExecDestroy(replay);
  cudaGraphDestroy(captured);
}

void Job::emit(const void *device, size_t bytes) {
  output.resize(output.size() + bytes);
  check(cudaMemcpy(output.data() + output.size() - bytes, device, bytes, cudaMemcpyDeviceToHost));
}

static double serve(const std::string &name, std::istringstream numbers) {
  Job job;
  numbers >> job.runs >> job.samples;
  for (int parameter; numbers >> parameter;) job.parameters.push_back(parameter);
  check(cudaStreamCreate(&job.stream));

  std::vector<char> input(std::filesystem::file_size("input"));
  std::ifstream("input", std::ios::binary).read(input.data(), input.size());
  job.words = input.size() / 4;
  job.input = job.allocate<unsigned>(job.words);
  check(cudaMemcpy(job.input, input.data(), input.size(), cudaMemcpyHostToDevice));

  peers().at(name)(job);
  std::ofstream("output", std::ios::binary).write(job.output.data(), job.output.size());
  cudaStreamDestroy(job.stream);
  return job.micros;
}

int main() {
  check(cudaFree(nullptr));
  std::cout << "ready" << std::endl;
  for (std::string name, numbers; std::getline(std::cin, name) && std::getline(std::cin, numbers);) {
    try {
      if (peers().count(name)) std::cout << serve(name, std::istringstream(numbers)) << std::endl;
      else std::cout << "absent" << std::endl;
    } catch (const std::exception &error) {
      std::cout << error.what() << std::endl;
    }
  }
}
