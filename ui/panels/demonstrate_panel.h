#pragma once

#include <QLineEdit>

#include "ui/input/search_actions.h"
#include "ui/panels/scene_picker.h"

namespace blindplug {

/// Step 1: record searches, and keep the collection in order. During a search the keys take the list's place.
class DemonstratePanel : public QWidget {
 public:
  DemonstratePanel(Context& context, SearchActions& search);

 private:
  QWidget* makeSettings();
  QWidget* makeCollection();
  void applySettings();
  void listDemonstrators();
  void addSynthetic(int episodes_each);

  Context& context_;
  SearchActions& search_;
  QLineEdit* teacher_;
  ScenePicker* scene_;
  ChoiceBox<Sight>* sight_;
  QLabel* sight_hint_;
  ComboBox* demonstrator_;  ///< its data is a policy's name, or nothing for the scripted teachers
  Task teaching_;
};

}  // namespace blindplug
