#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace blindplug {

/// Has a child process, and all that it starts, killed when this process ends in any way.
///
/// The child leads a process group and holds the read end of a pipe, which is set to send that group SIGKILL
/// when its write end closes. The kernel does the rest, so this needs no signal handler and survives a crash.
class Lifeline {
 public:
  Lifeline() {
    if (::pipe2(ends_.data(), O_CLOEXEC) != 0) ends_ = {-1, -1};  // then no child can be started either
  }
  Lifeline(const Lifeline&) = delete;
  Lifeline& operator=(const Lifeline&) = delete;
  ~Lifeline() {
    for (const int end : ends_) ::close(end);
  }

  /// Call in the child, between fork and exec.
  void attachChild() const {
    const int read_end = ends_[0];
    ::setsid();
    ::fcntl(read_end, F_SETOWN, -::getpid());
    ::fcntl(read_end, F_SETSIG, SIGKILL);
    ::fcntl(read_end, F_SETFL, O_ASYNC);
    ::fcntl(read_end, F_SETFD, 0);
  }

 private:
  std::array<int, 2> ends_{};
};

}  // namespace blindplug
