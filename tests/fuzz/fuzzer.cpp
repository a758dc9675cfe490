// libFuzzer's entry points.

#include "tests/fuzz/fuzzer.h"

#include "core/base/files.h"

/// Writes the seeds into the corpus, which must be the first argument. A file there is an input to replay.
// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares it
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  if (*argc < 2 || !std::filesystem::is_directory((*argv)[1])) return 0;
  const std::filesystem::path corpus = (*argv)[1];
  int number = 0;
  for (const std::string& seed : blindplug::fuzzSeeds())
    blindplug::replaceFile(corpus / fmt::format("seed-{}", ++number), seed);
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer declares it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  blindplug::allowingRefusal([&] { blindplug::fuzz({data, size}); });
  return 0;
}
