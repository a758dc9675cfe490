#include <nlohmann/json.hpp>

#include "core/scene/scene_json.h"
#include "core/workspace/scene_names.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

struct SceneShelf {
  SceneShelf() {
    lab.name = changed.name = "lab";
    changed.friction = 0.2;
  }

  ScratchFolder folder;
  Workspace workspace{folder.path()};
  Scene lab = loadScene("socket-b");
  Scene changed = lab;
};

TEST_CASE_METHOD(SceneShelf, "a saved scene is listed, and no other takes its name or its file", "[scene]") {
  const auto file = workspace.add(lab);
  CHECK(file == folder.path() / "scenes" / "lab.json");
  CHECK(workspace.add(lab) == file);
  CHECK_THROWS_WITH(workspace.add(changed), ContainsSubstring("such as lab-2"));
  CHECK(sameScene(loadScene(file), lab));
  CHECK(sameScene(workspace.scenes({}).items.at(0).scene, lab));

  folder.write("scenes/notes.json", "not a scene");
  changed.name = "notes";
  CHECK_THROWS_WITH(workspace.add(changed), ContainsSubstring("already there"));
  CHECK(readFile(folder.path() / "scenes/notes.json", kMegabyte) == "not a scene");
}

TEST_CASE_METHOD(SceneShelf, "a scene that is impossible or badly named is not saved", "[scene]") {
  lab.socket.center.x() = 1;
  CHECK_THROWS_WITH(workspace.add(lab), ContainsSubstring("past the wall's edge"));
  changed.name = GENERATE("", "../lab", ".lab", "Socket-A");
  CHECK_THROWS_AS(workspace.add(changed), Error);
  CHECK(is_empty(folder.path()));
}

TEST_CASE_METHOD(SceneShelf, "a file edited by hand is not offered under a name that is in use", "[scene]") {
  workspace.add(lab);
  folder.write("scenes/other.json", jsonText(toJson(changed)));
  CHECK_THAT(workspace.scenes({}).problems.at(0), ContainsSubstring("other.json"));

  Demonstration recorded;
  recorded.trial.scene = changed;
  const Listing<SceneFile> listing = workspace.scenes({recorded});
  CHECK_THAT(listing.problems.at(0), ContainsSubstring("lab.json") && ContainsSubstring("would be mixed"));
  CHECK(sameScene(listing.items.at(0).scene, changed));
}

TEST_CASE_METHOD(SceneShelf, "a copy is offered the next name that is free", "[scene]") {
  changed.name = "lab-2";
  const std::vector<SceneFile> files{{lab, {}}, {changed, {}}};
  CHECK(nameForCopy("socket-a", {}, files) == "my-scene");
  CHECK(nameForCopy("lab", {}, files) == "lab-3");
  CHECK(nameForCopy("lab-2", {}, files) == "lab-3");
  CHECK(nameForCopy("2027", {}, files) == "2027-2");
}

}  // namespace
}  // namespace blindplug
