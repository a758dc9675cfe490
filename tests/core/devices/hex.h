#pragma once

#include <QByteArray>
#include <string>

namespace blindplug {

/// The bytes spelled in hexadecimal; spaces are ignored.
inline std::string hex(const char* digits) {
  return QByteArray::fromHex(digits).toStdString();
}

inline std::string zeros(std::size_t size) {
  std::string bytes(size, '\0');
  return bytes;
}

/// With its closing zero byte.
inline std::string cText(const std::string& text) {
  return text + '\0';
}

}  // namespace blindplug
