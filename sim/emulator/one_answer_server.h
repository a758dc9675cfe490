#pragma once

#include <QTcpServer>
#include <functional>

#include "core/devices/wire/endpoint.h"

namespace blindplug {

/// A TCP server on loopback that answers one short request on each connection, and then closes it.
class OneAnswerServer {
 public:
  /// Given all that a client has sent so far: the answer, which may be empty, or nothing if more must come.
  using Answer = std::function<std::optional<std::string>(std::string_view request)>;

  /// Throws Error if the port is taken.
  OneAnswerServer(Port port, Answer answer);

  Port port() const { return server_.serverPort(); }

 private:
  void serve(QTcpSocket* client);

  Answer answer_;
  QTcpServer server_;
};

}  // namespace blindplug
