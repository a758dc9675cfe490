#pragma once

// Values as the user reads them. SI units become screen units here.

#include <QString>
#include <filesystem>
#include <optional>
#include <string_view>

#include "core/workspace/workspace.h"

namespace blindplug {

QString toQt(std::string_view utf8);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// A tooltip that wraps, and shows `text` literally even if it looks like HTML.
QString plainTip(const QString& text);

QString metresText(double metres);
QString newtonsText(double newtons);
QString percentText(double fraction);
/// "1 episode", "2 episodes".
QString countText(std::size_t count, std::string_view noun);

QString methodText(std::optional<Method> method);  ///< none: Greedy
QString sightText(Sight sight);
QString contactText(const ContactReading& reading);
/// One or two words.
QString verdictText(const std::optional<Outcome>& outcome);
/// A sentence, with the distances.
QString outcomeText(const Outcome& outcome);

}  // namespace blindplug
