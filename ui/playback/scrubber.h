#pragma once

#include <QSlider>
#include <optional>

namespace blindplug {

/// A slider over an episode's samples. Its handle goes straight to where it is pressed.
class Scrubber : public QSlider {
 public:
  Scrubber();

  /// The first and last sample of a trim. What lies outside is hatched.
  void setKept(std::optional<std::pair<int, int>> kept);
  /// Where the middle of the handle is for that sample [px].
  int pixelOf(int sample) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  int handleWidth() const;

  std::optional<std::pair<int, int>> kept_;
};

}  // namespace blindplug
