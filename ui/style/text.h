#pragma once

// Values as the user reads them. SI units become screen units here.

#include <QString>
#include <filesystem>
#include <optional>
#include <string_view>

#include "core/devices/links/link_health.h"
#include "core/policies/searcher.h"
#include "core/workspace/workspace.h"

namespace blindplug {

QString toQt(std::string_view utf8);
QString pathText(const std::filesystem::path& path);
/// The absolute path, without dots or a last slash.
QString folderText(const std::filesystem::path& folder);
/// With ~ for the home folder.
QString fromHomeText(const QString& path);
std::filesystem::path toPath(const QString& text);

/// With its first letter in upper case.
QString capitalized(const QString& text);

/// A tooltip that wraps, and shows `text` literally even if it looks like HTML.
QString plainTip(const QString& text);

QString metresText(double metres);
QString newtonsText(double newtons);
QString secondsText(double seconds);
QString millisecondsText(double seconds);
QString percentText(double fraction);
/// "1 episode", "2 episodes".
QString countText(std::size_t count, std::string_view noun);

/// Each on a line of its own.
QString linesText(const std::vector<std::string>& sentences);

QString methodText(Searcher searcher);
inline QString methodText(Method method) {
  return methodText(searcherOf(method));
}
QString sightText(Sight sight);
QString contactText(const ContactReading& reading);
/// Empty for Gap::None.
QString gapText(Gap gap);
QString headlineText(const LinkHealth& health);
/// "socket A" for socket-a; other scenes keep their names.
QString socketText(const std::string& scene);
/// One word for where a demonstration came from.
QString originText(const Demonstration& demonstration);
/// "1.20 to 8.00 s".
QString trimText(const Trim& trim);
/// One or two words.
QString verdictText(const std::optional<Outcome>& outcome);
/// A sentence, with the distances.
QString outcomeText(const Outcome& outcome);

}  // namespace blindplug
