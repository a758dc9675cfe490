#pragma once

#include <QDialog>
#include <QLineEdit>

#include "ui/import/file_slot.h"
#include "ui/import/timing_view.h"
#include "ui/panels/scene_picker.h"

namespace blindplug {

/// Makes a demonstration of other tools' files. It deletes itself when it is closed.
class ImportDialog : public QDialog {
 public:
  ImportDialog(Context& context, QWidget* parent);

 private:
  QWidget* makeSettings();
  std::vector<SharedFile> files() const;
  void takeFiles();
  void pair();
  void align();
  void startImport();
  void showResult(const Imported& imported);

  Context& context_;
  std::array<FileSlot*, 2> slots_;
  ComboBox* body_;
  ChoiceBox<UpAxis>* up_;
  ScenePicker* scene_;
  QLineEdit* teacher_;
  ChoiceBox<Sight>* sight_;
  QPushButton* calibration_;
  TimingView* timing_;
  QLabel* notes_;
  QLabel* warning_;
  QPushButton* import_;

  std::weak_ptr<const RecordedFile> pose_file_;  ///< whose bodies are listed
  std::optional<std::filesystem::path> calibration_file_;
  std::shared_ptr<const FilePair> pair_;
  std::shared_ptr<const Alignment> alignment_;
  ProblemLog problems_;
  Task preparing_;
  Task importing_;
};

}  // namespace blindplug
