find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport 3DCore 3DRender)
find_package(QCustomPlotQt6 REQUIRED)

add_library(blindplug_ui
  application.cpp
  help.cpp
  main_window.cpp
  run_window.cpp
  input/key_chart.cpp
  input/search_actions.cpp
  input/teleop.cpp
  panels/check_list.cpp
  panels/compare_panel.cpp
  panels/demonstrate_panel.cpp
  panels/demonstration_list.cpp
  panels/demonstration_table.cpp
  panels/expert_form.cpp
  panels/layer_parts.cpp
  panels/layers_panel.cpp
  panels/policy_layers.cpp
  panels/problem_views.cpp
  panels/scene_picker.cpp
  panels/selection_form.cpp
  panels/side_by_side_button.cpp
  panels/starter_banner.cpp
  panels/task_bar.cpp
  panels/train_panel.cpp
  plots/comparison_plots.cpp
  plots/plot.cpp
  plots/timeline.cpp
  plots/training_plots.cpp
  state/context.cpp
  state/policy_pictures.cpp
  state/problem_log.cpp
  state/session.cpp
  state/task.cpp
  state/view_model.cpp
  state/workspace_store.cpp
  style/file_dialogs.cpp
  style/text.cpp
  style/theme.cpp
  style/widgets.cpp
  view/canvas.cpp
  view/feel_view.cpp
  view/marks.cpp
  view/meshes.cpp
  view/orbit_camera.cpp
  view/picture.cpp
  view/pipeline.cpp
  view/portrait_marks.cpp
  view/scene_view.cpp
  view/side_by_side.cpp
  view/stage.cpp
  view/strips.cpp
  view/touch_dial.cpp
  view/vantage.cpp
  ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(blindplug_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(blindplug_ui
  PUBLIC blindplug_workflow Qt6::Widgets
  PRIVATE Qt6::3DCore Qt6::3DRender Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(blindplug_ui PRIVATE BLINDPLUG_VERSION="${PROJECT_VERSION}")
