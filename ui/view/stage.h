#pragma once

#include <QActionGroup>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include "ui/input/search_actions.h"

namespace blindplug {

class FeelView;
class SideBySide;
class Transport;
class TrimBar;
class Vantage;

/// The middle of the window: the 3D view, several side by side, or what a blindfolded hand feels, under a
/// line that says what is going on. Without OpenGL an explanation takes the 3D view's place.
class Stage : public QWidget {
 public:
  explicit Stage(Context& context);

  SearchActions& search() const { return *search_; }
  QList<QAction*> viewpointActions() const { return viewpoints_->actions(); }
  QAction* exportAction() const { return export_; }
  QList<QAction*> playbackActions() const;
  /// Puts a strip above the view.
  void addBanner(QWidget* banner);

 private:
  QWidget* makeHeader();
  QWidget* makeFooter();
  QWidget* makeViewpointBar();
  QWidget* makeSceneView(std::optional<std::size_t> lane);
  void showState();
  void showSnapshot();
  QString statusText() const;

  Context& context_;
  bool has_opengl_;
  SearchActions* search_;
  QActionGroup* viewpoints_;
  Vantage* vantage_;
  QAction* export_;
  QStackedWidget* pages_;
  QWidget* room_ = nullptr;
  SideBySide* side_by_side_ = nullptr;
  FeelView* feel_;
  QLabel* title_;
  QLabel* gap_;
  QLabel* status_;
  Transport* transport_;
  TrimBar* trim_bar_;
  QWidget* viewpoint_bar_ = nullptr;
  QPushButton* single_view_ = nullptr;
  QPushButton* use_mouse_ = nullptr;
};

}  // namespace blindplug
