#include "tests/support/test.h"
#include "tests/ui/user.h"

namespace blindplug {

TEST_CASE("a program that is typed into the Compare panel is compared and watched", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  User user(workspace, Desktop::Graphics::None);
  user.openStep(2);
  user.fill("program", "python3 \"" BLINDPLUG_SOURCE_DIR "/docs/own_policy.py\"");
  user.click("add program");
  user.choose("Starts", "Beside");
  user.choose("Until", "found");
  user.fill("Episodes", "2");
  user.click("compare");
  REQUIRE(eventually([&] { return user.reads("Saved in results"); }));
  CHECK_THAT(readFile(*std::filesystem::directory_iterator(workspace.resultsFolder()), kMegabyte),
             ContainsSubstring("own_policy.py") && ContainsSubstring(",external,"));

  const Session& session = user.context().session;
  user.click("watch");
  REQUIRE(eventually([&] { return session.snapshot() && session.snapshot()->finished; }));
  CHECK(session.subject()->title.startsWith("exec:python3"));
  CHECK(session.snapshot()->reality->outcome.found);
  CHECK(user.context().problems.messages().empty());

  user.fill("program", "false <b>");
  user.click("add program");
  user.click("watch");
  CHECK(eventually([&] { return user.reads("exec:false <b> exited with status 1"); }));
}

}  // namespace blindplug
