#pragma once

#include <QWindow>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QTechniqueFilter>

#include "ui/view/vertex.h"

namespace blindplug {

/// Qt3D's frame graph and materials for the brushes. Solids are drawn first; then, faintly, the marks that
/// they hide; then the marks in plain view; last, the pointers that nothing may hide.
class Pipeline {
 public:
  /// The nodes belong to `owner`.
  Pipeline(QWindow* surface, Qt3DRender::QCamera* camera, Qt3DCore::QNode* owner);

  Qt3DRender::QFrameGraphNode* frameGraph() const { return root_; }
  /// For every shader in resources/shaders.
  void setUniform(const QString& name, const QVariant& value);
  /// The next frame, once every pass is drawn. The caller owns the reply.
  Qt3DRender::QRenderCaptureReply* requestCapture() { return capture_->requestCapture(); }

  static Qt3DRender::QMaterial* makeMaterial(Brush brush);
  static Qt3DRender::QGeometryRenderer::PrimitiveType primitiveOf(Brush brush);

 private:
  Qt3DRender::QTechniqueFilter* root_;
  Qt3DRender::QRenderCapture* capture_ = nullptr;
};

}  // namespace blindplug
