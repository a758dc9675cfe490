#include "sim/workflow/job.h"

#include <tbb/parallel_for.h>

#include <mutex>

#include "core/base/error.h"

namespace blindplug {

void runAll(const Job& job, const std::string& stage, int count, const std::function<void(int)>& work) {
  std::mutex reporting;
  int done = 0;
  job.report(stage, 0);
  tbb::parallel_for(
      0, count,
      [&](int i) {
        throwIfCancelled(job.stop);
        work(i);
        const std::scoped_lock lock(reporting);
        job.report(stage, static_cast<double>(++done) / count);
      },
      tbb::simple_partitioner());
}

}  // namespace blindplug
