#include "core/devices/wire/natnet_version.h"

#include <QRegularExpression>

namespace blindplug {

std::optional<NatNetVersion> parseNatNetVersion(std::string_view text) {
  const QRegularExpression pattern(R"(\A(\d{1,2})\.(\d{1,2})(\.\d{1,3}){0,2}\z)");
  const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(QByteArrayView(text)));
  const NatNetVersion version{match.captured(1).toInt(), match.captured(2).toInt()};
  if (version < kOldestNatNet) return std::nullopt;
  return version;
}

}  // namespace blindplug
