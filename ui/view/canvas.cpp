#include "ui/view/canvas.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <QtMath>
#include <span>

#include "ui/view/pipeline.h"

namespace blindplug {
namespace {

constexpr int kFrameInterval = 16;  // [ms]
// Qt3D needs several turns to load shaders and buffers; those that find nothing new draw nothing.
constexpr int kFramesPerChange = 8;

QVector3D toQt3D(const Vec3& v) {
  const Eigen::Vector3f f = v.cast<float>();
  return {f.x(), f.y(), f.z()};
}

Qt3DCore::QGeometry* makeGeometry(Qt3DCore::QBuffer* buffer) {
  const std::initializer_list<std::tuple<const char*, uint, uint>> fields{
      {"vertexPosition", 3, offsetof(Vertex, position)},
      {"vertexDirection", 3, offsetof(Vertex, direction)},
      {"vertexColor", 4, offsetof(Vertex, color)},
      {"vertexShape", 4, offsetof(Vertex, shape)}};
  auto* geometry = new Qt3DCore::QGeometry;
  for (const auto& [name, size, offset] : fields) {
    geometry->addAttribute(
        new Qt3DCore::QAttribute(buffer, name, Qt3DCore::QAttribute::Float, size, 0, offset, sizeof(Vertex)));
  }
  return geometry;
}

}  // namespace

struct Canvas::Graph {
  struct Drawable {
    Qt3DCore::QEntity* entity;
    Qt3DCore::QTransform* transform;
    Qt3DCore::QBuffer* buffer;
    Qt3DCore::QGeometry* geometry;
  };

  Qt3DCore::QAspectEngine engine;
  Qt3DCore::QEntity* root = new Qt3DCore::QEntity;  ///< the engine owns it
  Qt3DRender::QCamera* camera = new Qt3DRender::QCamera(root);
  std::unique_ptr<Pipeline> pipeline;
  std::vector<Drawable> drawables;

  Drawable& operator[](Item item) { return drawables[static_cast<std::size_t>(item)]; }
};

void Canvas::prepare() {
  // The default, RHI, crashes where there is no OpenGL, and would need its own shaders.
  qputenv("QT3D_RENDERER", "opengl");
  QSurfaceFormat format;
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  format.setDepthBufferSize(24);
  format.setSamples(4);
  format.setSwapInterval(0);  // a timer paces the frames; views side by side would each wait for the screen
  QSurfaceFormat::setDefaultFormat(format);
}

bool Canvas::isSupported() {
  QOpenGLContext context;
  return context.create() && !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3);
}

Canvas::Canvas() : graph_(std::make_unique<Graph>()) {
  setSurfaceType(OpenGLSurface);
  // Keys stay with the main window; an embedded window that takes the focus tends to lose them.
  setFlag(Qt::WindowDoesNotAcceptFocus);
  create();

  graph_->pipeline = std::make_unique<Pipeline>(this, graph_->camera, graph_->root);
  auto* settings = new Qt3DRender::QRenderSettings;
  settings->setActiveFrameGraph(graph_->pipeline->frameGraph());
  settings->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
  graph_->root->addComponent(settings);
  graph_->engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
  graph_->engine.registerAspect(new Qt3DCore::QCoreAspect);
  graph_->engine.registerAspect(new Qt3DRender::QRenderAspect);
  graph_->engine.setRootEntity(Qt3DCore::QEntityPtr(graph_->root));

  frame_timer_.setSingleShot(true);
  frame_timer_.callOnTimeout([this] { renderFrame(); });
}

Canvas::~Canvas() = default;

Canvas::Item Canvas::add(Brush brush) {
  auto* entity = new Qt3DCore::QEntity(graph_->root);
  auto* buffer = new Qt3DCore::QBuffer(entity);
  const Graph::Drawable drawable{entity, new Qt3DCore::QTransform, buffer, makeGeometry(buffer)};
  auto* renderer = new Qt3DRender::QGeometryRenderer;
  renderer->setGeometry(drawable.geometry);
  renderer->setPrimitiveType(Pipeline::primitiveOf(brush));
  entity->addComponent(renderer);
  entity->addComponent(drawable.transform);
  entity->addComponent(Pipeline::makeMaterial(brush));
  entity->setEnabled(false);
  graph_->drawables.push_back(drawable);
  return Item{graph_->drawables.size() - 1};
}

void Canvas::draw(Item item, const Vertices& vertices) {
  const Graph::Drawable& drawable = (*graph_)[item];
  drawable.entity->setEnabled(!vertices.empty());
  if (!vertices.empty()) {
    const auto bytes = std::as_bytes(std::span(vertices));
    drawable.buffer->setData(QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray());
    for (Qt3DCore::QAttribute* attribute : drawable.geometry->attributes()) {
      attribute->setCount(static_cast<uint>(vertices.size()));
    }
  }
  wake();
}

void Canvas::place(Item item, const std::optional<Eigen::Isometry3d>& pose) {
  const Graph::Drawable& drawable = (*graph_)[item];
  drawable.entity->setEnabled(pose.has_value());
  if (pose) {
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> rows = pose->matrix().cast<float>();
    drawable.transform->setMatrix(QMatrix4x4(rows.data()));
  }
  wake();
}

void Canvas::look(const OrbitCamera& camera) {
  const auto distance = static_cast<float>(camera.distance());
  graph_->camera->lens()->setPerspectiveProjection(
      static_cast<float>(qRadiansToDegrees(camera.fieldOfView())), static_cast<float>(camera.aspect()),
      distance / 20, distance + 10);
  graph_->camera->setPosition(toQt3D(camera.eye()));
  graph_->camera->setViewCenter(toQt3D(camera.target()));
  graph_->camera->setUpVector({0, 0, 1});
  graph_->pipeline->setUniform("viewSize", QSizeF(size()));
  graph_->pipeline->setUniform("pixelRatio", static_cast<float>(devicePixelRatio()));
  graph_->pipeline->setUniform("viewDistance", distance);
  wake();
}

void Canvas::castShadow(const Vec3& from, const Vec3& to, double radius) {
  graph_->pipeline->setUniform("casterFrom", toQt3D(from));
  graph_->pipeline->setUniform("casterTo", toQt3D(to));
  graph_->pipeline->setUniform("casterRadius", static_cast<float>(radius));
  wake();
}

void Canvas::capture(std::function<void(const QImage&)> receive) {
  Qt3DRender::QRenderCaptureReply* reply = graph_->pipeline->requestCapture();
  connect(reply, &Qt3DRender::QRenderCaptureReply::completed, this, [reply, receive = std::move(receive)] {
    receive(reply->image().convertToFormat(QImage::Format_RGB32));
    reply->deleteLater();
  });
  redraw();
}

void Canvas::exposeEvent(QExposeEvent* /*event*/) {
  redraw();
}

void Canvas::redraw() {
  // Qt3D draws on demand only if something has changed, and does not count a window being uncovered.
  graph_->pipeline->setUniform("redraws", ++redraws_);
  wake();
}

void Canvas::wake() {
  frames_owed_ = kFramesPerChange;
  if (!frame_timer_.isActive()) frame_timer_.start(0);
}

void Canvas::renderFrame() {
  if (!isExposed()) return;
  QElapsedTimer clock;
  clock.start();
  graph_->engine.processFrame();
  // Drawing blocks this thread. However slow it is, input and the other widgets get a third of the time.
  const int spent = static_cast<int>(clock.elapsed());
  if (--frames_owed_ > 0) frame_timer_.start(std::max(kFrameInterval - spent, spent / 2));
}

}  // namespace blindplug
