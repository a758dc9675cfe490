#pragma once

// These return at once, and call `chosen` later unless the user cancels.

#include <QString>
#include <functional>

class QWidget;

namespace blindplug {

using PathChosen = std::function<void(const QString&)>;

void askForFile(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);
/// `suffix`, such as "png", is added to a name that has none.
void askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suffix,
                    const PathChosen& chosen);
void askForFolder(QWidget* parent, const QString& title, const PathChosen& chosen);
/// The folder need not exist yet.
void askForNewFolder(QWidget* parent, const QString& title, const PathChosen& chosen);

/// Asks for a file name that ends in `suffix`, and writes `contents` there. A failure is shown in a message
/// box.
void saveAs(QWidget* parent, const QString& title, const QString& suffix,
            const std::function<std::string()>& contents, const PathChosen& saved = {});

}  // namespace blindplug
