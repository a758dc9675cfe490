#include "core/devices/address.h"

#include <QUrl>

#include "core/base/error.h"

namespace blindplug {

void readAddress(const std::string& text, std::string& host, Port& port) {
  QUrl url;
  url.setAuthority(QString::fromStdString(text).trimmed(), QUrl::StrictMode);
  if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.port() == 0)
    throw Error("\"{:.80}\" is not an address. Give HOST or HOST:PORT, such as 127.0.0.1:{}.", text, port);
  host = url.host().toStdString();
  port = static_cast<Port>(url.port(port));
}

}  // namespace blindplug
