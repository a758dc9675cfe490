#include "ui/style/text.h"

#include <QDir>
#include <QFile>
#include <QStringList>

namespace blindplug {

QString toQt(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QString pathText(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

QString folderText(const std::filesystem::path& folder) {
  return QDir::cleanPath(pathText(absolute(folder)));
}

QString fromHomeText(const QString& path) {
  const QString home = QDir::homePath() + '/';
  return path.startsWith(home) ? "~/" + path.mid(home.size()) : path;
}

std::filesystem::path toPath(const QString& text) {
  return QFile::encodeName(text).toStdString();
}

QString capitalized(const QString& text) {
  return text.left(1).toUpper() + text.mid(1);
}

QString plainTip(const QString& text) {
  return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString metresText(double metres) {
  return QString::number(metres, 'f', 2) + "\u00a0m";
}

QString newtonsText(double newtons) {
  return QString::number(newtons, 'f', 1) + "\u00a0N";
}

QString secondsText(double seconds) {
  return QString::number(seconds, 'f', 1) + "\u00a0s";
}

QString millisecondsText(double seconds) {
  return QString::number(1000 * seconds, 'f', 1) + "\u00a0ms";
}

QString percentText(double fraction) {
  // Only all and none may read as 100 % and 0 %.
  const int percent = qRound(100 * fraction);
  return QString::number(fraction > 0 && fraction < 1 ? std::clamp(percent, 1, 99) : percent) + "\u00a0%";
}

QString countText(std::size_t count, std::string_view noun) {
  return toQt(counted(count, noun));
}

QString linesText(const std::vector<std::string>& sentences) {
  QStringList lines;
  for (const std::string& sentence : sentences) lines << toQt(sentence);
  return lines.join('\n');
}

QString methodText(Searcher searcher) {
  switch (searcher) {
    case Searcher::Gmm:
      return "GMM";
    case Searcher::Qem:
      return "Q-EM";
    case Searcher::Qgreedy:
      return "Q-Greedy";
    default:
      return capitalized(toQt(nameOf(searcher)));
  }
}

QString sightText(Sight sight) {
  if (sight == Sight::Blindfold) return "Blindfold";
  return sight == Sight::Belief ? "Belief" : "Open eyes";
}

QString contactText(const ContactReading& reading) {
  if (!reading.touching) return "Touching nothing";
  const std::initializer_list<std::pair<std::uint8_t, const char*>> names{
      {Sides::kAhead, "ahead"},        {Sides::kBehind, "behind"}, {Sides::kLeft, "on the left"},
      {Sides::kRight, "on the right"}, {Sides::kTop, "above"},     {Sides::kBottom, "below"}};
  QStringList sides;
  for (const auto& [side, name] : names) {
    if ((reading.blocked & side) != 0) sides << name;
  }
  return sides.empty() ? "Brushing something" : "Blocked " + sides.join(" and ");
}

QString gapText(Gap gap) {
  if (gap == Gap::None) return {};
  return gap == Gap::Pose ? "Tracking lost" : "No force reading";
}

QString headlineText(const LinkHealth& health) {
  return health.headline.empty() ? "Connecting" : toQt(health.headline);
}

QString socketText(const std::string& scene) {
  const QString name = toQt(scene);
  return name.chopped(name.isEmpty() ? 0 : 1) == "socket-" ? "socket " + name.right(1).toUpper() : name;
}

QString originText(const Demonstration& demonstration) {
  switch (demonstration.source) {
    case Source::Synthetic:
      return "synthetic";
    case Source::Teleop:
      return "simulated";
    case Source::Holder:
      return demonstration.scripted() ? "emulator" : "holder";
    case Source::Import:
      break;
  }
  return "imported";
}

QString trimText(const Trim& trim) {
  return QString("%1 to %2 s")
      .arg(trim.begin * kSamplePeriod, 0, 'f', 2)
      .arg(trim.end * kSamplePeriod, 0, 'f', 2);
}

QString verdictText(const std::optional<Outcome>& outcome) {
  if (!outcome) return "interrupted";
  if (outcome->connected) return "connected";
  if (!outcome->decided()) return "stopped";
  return outcome->found ? "found" : "not found";
}

QString outcomeText(const Outcome& outcome) {
  const QString search = metresText(outcome.search_path);
  const QString time = secondsText(outcome.duration);
  if (!outcome.found) return QString("Socket not found after %1, in %2.").arg(search, time);
  if (!outcome.connected)
    return QString("Found the socket after %1, not connected, in %2.").arg(search, time);
  return QString("Found after %1, connected %2 later, in %3.")
      .arg(search, metresText(outcome.connection_path), time);
}

}  // namespace blindplug
