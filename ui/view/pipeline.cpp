#include "ui/view/pipeline.h"

#include <QFile>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QViewport>

#include "ui/style/theme.h"

namespace blindplug {
namespace {

namespace render = Qt3DRender;

enum class Pass { Solids, HiddenMarks, Marks, Pointers };

constexpr float kHiddenOpacity = 0.14F;

struct ShaderRecipe {
  const char* vertex_shader;
  const char* fragment_shader;
  render::QGeometryRenderer::PrimitiveType primitive;
  std::vector<Pass> passes;
};

ShaderRecipe recipeOf(Brush brush) {
  using Renderer = render::QGeometryRenderer;
  switch (brush) {
    case Brush::Solid:
      return {"surface.vert", "solid.frag", Renderer::Triangles, {Pass::Solids}};
    case Brush::Floor:
      return {"surface.vert", "floor.frag", Renderer::Triangles, {Pass::Solids}};
    case Brush::Dots:
      return {"dot.vert", "dot.frag", Renderer::Points, {Pass::HiddenMarks, Pass::Marks}};
    case Brush::Shells:
      return {"shell.vert", "shell.frag", Renderer::Triangles, {Pass::Marks}};
    case Brush::Sights:
      return {"dot.vert", "sight.frag", Renderer::Points, {Pass::Pointers}};
    case Brush::Lines:
      return {"line.vert", "line.frag", Renderer::TriangleStrip, {Pass::HiddenMarks, Pass::Marks}};
    case Brush::Arrows:
      break;
  }
  return {"line.vert", "line.frag", Renderer::TriangleStrip, {Pass::Pointers}};
}

QByteArray shaderFile(const QString& name) {
  QFile file(":/shaders/" + name);
  file.open(QFile::ReadOnly);
  return file.readAll();
}

render::QFilterKey* keyOf(Pass pass) {
  auto* key = new render::QFilterKey;
  key->setName("pass");
  key->setValue(static_cast<int>(pass));
  return key;
}

void addBlending(render::QRenderStateSet* states) {
  using Blend = render::QBlendEquationArguments;
  auto* blend = new Blend;
  blend->setSourceRgb(Blend::SourceAlpha);
  blend->setDestinationRgb(Blend::OneMinusSourceAlpha);
  blend->setSourceAlpha(Blend::Zero);  // or a compositor would show the desktop through the cloud
  blend->setDestinationAlpha(Blend::One);
  states->addRenderState(blend);
  states->addRenderState(new render::QNoDepthMask);
  auto* point_size = new render::QPointSize;
  point_size->setSizeMode(render::QPointSize::Programmable);
  states->addRenderState(point_size);
}

/// Returns the branch's leaf.
render::QFrameGraphNode* addBranch(render::QFrameGraphNode* parent, Pass pass,
                                   render::QDepthTest::DepthFunction drawn_if) {
  auto* filter = new render::QRenderPassFilter(parent);
  filter->addMatch(keyOf(pass));
  filter->addParameter(new render::QParameter("opacity", pass == Pass::HiddenMarks ? kHiddenOpacity : 1.0F));
  auto* states = new render::QRenderStateSet(filter);
  auto* depth = new render::QDepthTest;
  depth->setDepthFunction(drawn_if);
  states->addRenderState(depth);
  auto* culling = new render::QCullFace;
  culling->setMode(pass == Pass::Solids ? render::QCullFace::Back : render::QCullFace::NoCulling);
  states->addRenderState(culling);
  if (pass == Pass::Solids) {
    states->addRenderState(new render::QMultiSampleAntiAliasing);
  } else {
    addBlending(states);
  }
  return states;
}

}  // namespace

Pipeline::Pipeline(QWindow* surface, render::QCamera* camera, Qt3DCore::QNode* owner)
    : root_(new render::QTechniqueFilter(owner)) {
  auto* surface_selector = new render::QRenderSurfaceSelector(root_);
  surface_selector->setSurface(surface);
  auto* camera_selector = new render::QCameraSelector(new render::QViewport(surface_selector));
  camera_selector->setCamera(camera);

  auto* clear = new render::QClearBuffers(addBranch(camera_selector, Pass::Solids, render::QDepthTest::Less));
  clear->setBuffers(render::QClearBuffers::ColorDepthBuffer);
  clear->setClearColor(Theme::kSunken);
  addBranch(camera_selector, Pass::HiddenMarks, render::QDepthTest::Greater);
  addBranch(camera_selector, Pass::Marks, render::QDepthTest::LessOrEqual);
  capture_ =
      new render::QRenderCapture(addBranch(camera_selector, Pass::Pointers, render::QDepthTest::Always));
  setUniform("background", Theme::kSunken);
}

void Pipeline::setUniform(const QString& name, const QVariant& value) {
  for (render::QParameter* parameter : root_->parameters()) {
    if (parameter->name() == name) return parameter->setValue(value);
  }
  root_->addParameter(new render::QParameter(name, value));
}

render::QMaterial* Pipeline::makeMaterial(Brush brush) {
  const ShaderRecipe recipe = recipeOf(brush);
  auto* technique = new render::QTechnique;
  render::QGraphicsApiFilter* api = technique->graphicsApiFilter();
  api->setApi(render::QGraphicsApiFilter::OpenGL);
  api->setProfile(render::QGraphicsApiFilter::CoreProfile);
  api->setMajorVersion(3);
  api->setMinorVersion(3);

  auto* program = new render::QShaderProgram(technique);
  const QByteArray common = shaderFile("common.glsl");
  program->setVertexShaderCode(common + shaderFile("attributes.glsl") + shaderFile(recipe.vertex_shader));
  program->setFragmentShaderCode(common + shaderFile(recipe.fragment_shader));
  for (const Pass pass : recipe.passes) {
    auto* render_pass = new render::QRenderPass;
    render_pass->addFilterKey(keyOf(pass));
    render_pass->setShaderProgram(program);
    technique->addRenderPass(render_pass);
  }

  auto* effect = new render::QEffect;
  effect->addTechnique(technique);
  auto* material = new render::QMaterial;
  material->setEffect(effect);
  return material;
}

render::QGeometryRenderer::PrimitiveType Pipeline::primitiveOf(Brush brush) {
  return recipeOf(brush).primitive;
}

}  // namespace blindplug
