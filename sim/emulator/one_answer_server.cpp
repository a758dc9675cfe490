#include "sim/emulator/one_answer_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include "core/base/error.h"

namespace blindplug {

OneAnswerServer::OneAnswerServer(Port port, Answer answer) : answer_(std::move(answer)) {
  server_.setProxy(QNetworkProxy::NoProxy);
  if (!server_.listen(QHostAddress::LocalHost, port)) {
    throw Error("Cannot open TCP port {}: {}. Close the program that has it, or choose another port.", port,
                server_.errorString().toStdString());
  }
  QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
    while (QTcpSocket* client = server_.nextPendingConnection()) serve(client);
  });
}

void OneAnswerServer::serve(QTcpSocket* client) {
  constexpr qint64 kLongestRequest = 8192;  // [bytes]
  client->setReadBufferSize(kLongestRequest);
  QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
  QObject::connect(client, &QTcpSocket::readyRead, client, [this, client] {
    const std::optional<std::string> answer = answer_(client->peek(kLongestRequest).toStdString());
    if (!answer && client->bytesAvailable() < kLongestRequest) return;
    client->readAll();
    client->write(QByteArray::fromStdString(answer.value_or("")));
    client->disconnectFromHost();
  });
}

}  // namespace blindplug
