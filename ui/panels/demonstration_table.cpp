#include "ui/panels/demonstration_table.h"

#include <QFont>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace blindplug {
namespace {

QString sourceText(const Demonstration& demonstration) {
  return demonstration.source == Source::Teleop ? sightText(demonstration.sight).toLower()
                                                : originText(demonstration);
}

/// Without a calibration there is no telling where the socket was.
bool wasJudged(const Demonstration& demonstration) {
  return demonstration.outcome && demonstration.calibrated();
}

double pathLength(const Demonstration& demonstration) {
  return wasJudged(demonstration)
             ? demonstration.outcome->search_path + demonstration.outcome->connection_path
             : 0;
}

QString cellText(const Demonstration& demonstration, int column) {
  switch (column) {
    case DemonstrationTable::kTeacher:
      return toQt(demonstration.teacher);
    case DemonstrationTable::kSource:
      return sourceText(demonstration);
    case DemonstrationTable::kOutcome:
      return demonstration.calibrated() ? verdictText(demonstration.outcome) : "uncalibrated";
    default:
      return wasJudged(demonstration) ? metresText(pathLength(demonstration)) : "";
  }
}

QString rowTip(const Demonstration& demonstration) {
  QStringList lines{
      QString("%1 (%2) on %3")
          .arg(toQt(demonstration.teacher), sourceText(demonstration), toQt(demonstration.trial.scene.name))};
  if (wasJudged(demonstration)) lines << outcomeText(*demonstration.outcome);
  if (!demonstration.outcome) lines << "The recording was interrupted.";
  if (!demonstration.calibrated()) lines << "It has no calibration, so it cannot be replayed or trained on.";
  if (demonstration.group) lines << "A trial of group " + toQt(nameOf(*demonstration.group)).toUpper() + '.';
  if (demonstration.trim) lines << "Trimmed: it keeps " + trimText(*demonstration.trim) + '.';
  if (demonstration.excluded) lines << "Excluded from training.";
  if (demonstration.sight == Sight::OpenEyes)
    lines << "Made with open eyes: left out of training unless chosen.";
  return plainTip((lines << toQt(demonstration.id)).join('\n'));
}

QColor cellColor(const Demonstration& demonstration, int column) {
  if (demonstration.excluded || !wasJudged(demonstration)) return Theme::kFaint;
  if (column != DemonstrationTable::kSource) return Theme::kText;
  return demonstration.sight == Sight::OpenEyes ? Theme::kWarning : Theme::kMuted;
}

Qt::Alignment alignmentOf(int column) {
  return (column == DemonstrationTable::kDistance ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

}  // namespace

void DemonstrationTable::setDemonstrations(const std::vector<Demonstration>& oldest_first) {
  beginResetModel();
  rows_.assign(oldest_first.rbegin(), oldest_first.rend());
  endResetModel();
}

int DemonstrationTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int DemonstrationTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : kColumns;
}

QVariant DemonstrationTable::data(const QModelIndex& index, int role) const {
  const Demonstration& demonstration = at(index.row());
  switch (role) {
    case Qt::DisplayRole:
      return cellText(demonstration, index.column());
    case kSortRole:
      return index.column() == kDistance ? QVariant(pathLength(demonstration))
                                         : cellText(demonstration, index.column());
    case Qt::ToolTipRole:
      return rowTip(demonstration);
    case Qt::ForegroundRole:
      return cellColor(demonstration, index.column());
    case Qt::TextAlignmentRole:
      return alignmentOf(index.column()).toInt();
    case Qt::FontRole: {
      QFont font;
      font.setStrikeOut(demonstration.excluded);
      font.setItalic(demonstration.trim.has_value());
      return font;
    }
    default:
      return {};
  }
}

QVariant DemonstrationTable::headerData(int section, Qt::Orientation orientation, int role) const {
  static constexpr std::array kTitles{"Teacher", "Source", "Outcome", "Path"};
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::TextAlignmentRole) return alignmentOf(section).toInt();
  return role == Qt::DisplayRole ? kTitles[section] : QVariant();
}

}  // namespace blindplug
