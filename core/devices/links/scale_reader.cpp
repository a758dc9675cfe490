#include "core/devices/links/scale_reader.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpSocket>
#include <QTimer>

#include "core/base/error.h"

namespace blindplug {

void ScaleReader::Abandon::operator()(QObject* attempt) const {
  attempt->blockSignals(true);
  attempt->deleteLater();
}

ScaleReader::ScaleReader(const NetFtSettings& settings, Done done)
    : http_port_(settings.http_port), tcp_port_(settings.tcp_port), done_(std::move(done)) {
  http_.setProxy(QNetworkProxy::NoProxy);
  http_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

void ScaleReader::read(Ipv4 box) {
  report_ = {};
  readPage(box);
}

void ScaleReader::readPage(Ipv4 box) {
  constexpr qint64 kLargestPage = 1'000'000;  // [bytes]
  QNetworkRequest request(
      QString::fromStdString(fmt::format("http://{}:{}{}", dotted(box), http_port_, netft::kPagePath)));
  request.setRawHeader("Connection", "close");
  QNetworkReply* reply = http_.get(request);
  attempt_.reset(reply);
  QTimer::singleShot(kTimeLimit, reply, &QNetworkReply::abort);
  QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] {
    if (reply->bytesAvailable() > kLargestPage) reply->abort();
  });
  QObject::connect(reply, &QNetworkReply::finished, reply, [this, reply, box] {
    try {
      report_.answered = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).isValid();
      if (reply->error() == QNetworkReply::OperationCanceledError) throw Error("no page came in time");
      if (reply->error() != QNetworkReply::NoError) throw Error("{}", reply->errorString().toStdString());
      report_.page = netft::decodePage(reply->readAll().toStdString());
      report_.scaling = report_.page->scaling;
      finish();
    } catch (const Error& error) {
      report_.http_problem = error.what();
      readCalibration(box);
    }
  });
}

void ScaleReader::readCalibration(Ipv4 box) {
  auto* socket = new QTcpSocket(&http_);
  attempt_.reset(socket);
  const auto fail = [this, socket](const std::string& problem) {
    if (attempt_.get() != socket) return;
    report_.tcp_problem = problem;
    finish();
  };
  QTimer::singleShot(kTimeLimit, socket, [fail] { fail("no answer came in time"); });
  QObject::connect(socket, &QTcpSocket::errorOccurred, socket,
                   [fail, socket] { fail(socket->errorString().toStdString()); });
  QObject::connect(socket, &QTcpSocket::connected, socket,
                   [socket] { socket->write(QByteArray::fromStdString(netft::encodeCalibrationRequest())); });
  QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, fail, socket] {
    if (socket->bytesAvailable() < static_cast<qint64>(netft::kCalibrationAnswerSize)) return;
    report_.answered = true;
    try {
      report_.scaling = netft::decodeCalibrationAnswer(socket->readAll().toStdString());
      finish();
    } catch (const Error& error) {
      fail(error.what());
    }
  });
  socket->setProxy(QNetworkProxy::NoProxy);
  socket->connectToHost(QHostAddress(box), tcp_port_);
}

void ScaleReader::finish() {
  attempt_.reset();
  done_(report_);
}

}  // namespace blindplug
