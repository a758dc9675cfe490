#include "sim/workflow/starter.h"

#include "core/scene/scene_json.h"
#include "sim/workflow/teach.h"
#include "sim/workflow/train.h"

namespace blindplug {

void makeStarterWorkspace(const Workspace& workspace, const Job& job, const std::function<void()>& on_saved) {
  teach(workspace, {.scene = loadScene(kDefaultScene), .top_up = true}, job.part(0, 0.6));
  if (on_saved) on_saved();
  for (const auto& [method, begin, end] :
       {std::tuple(Method::Gmm, 0.6, 0.85), std::tuple(Method::Qem, 0.85, 1.0)}) {
    TrainRequest request;
    request.name = nameOf(method);
    request.selection.scene = kDefaultScene;
    request.settings.method = method;
    if (!workspace.hasPolicy(request.name)) train(workspace, request, job.part(begin, end));
    if (on_saved) on_saved();
  }
}

}  // namespace blindplug
