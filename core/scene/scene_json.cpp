#include "core/scene/scene_json.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "bundled_scenes.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/scene/limits.h"

namespace blindplug {
namespace {

constexpr auto kSceneFormat = "blindplug-scene";
constexpr int kPlainVersion = 1;
constexpr int kVersionWithBlocks = 2;

double within(const JsonReader& json, const Limits& limits) {
  return json.number(limits.low, limits.high);
}

double length(const JsonReader& json, const Limits& limits = SceneLimits::kDetail) {
  if (json.number() < limits.low || json.number() > limits.high) {
    json.fail(fmt::format("is {} but must be between {} and {}. Lengths are in metres.", json.number(),
                          limits.low, limits.high));
  }
  return json.number();
}

Block readBlock(const JsonReader& json) {
  json.allowOnly({"y", "z", "width", "height", "proud"});
  return {{length(json["y"], SceneLimits::kPlace), length(json["z"], SceneLimits::kPlace)},
          length(json["width"], SceneLimits::kFixture),
          length(json["height"], SceneLimits::kFixture),
          length(json["proud"], SceneLimits::kBlockProud)};
}

Socket readSocket(const JsonReader& json) {
  json.allowOnly({"y", "z", "width", "height", "proud", "hole_radius", "hole_depth", "ring", "recess"});
  Socket socket{{json["y"].number(), json["z"].number()},
                length(json["width"]),
                length(json["height"]),
                length(json["proud"]),
                length(json["hole_radius"]),
                length(json["hole_depth"]),
                std::nullopt,
                std::nullopt};
  if (json.has("ring")) {
    const JsonReader ring = json["ring"];
    ring.allowOnly({"inner_radius", "outer_radius", "height"});
    socket.ring = {length(ring["inner_radius"]), length(ring["outer_radius"]), length(ring["height"])};
  }
  if (json.has("recess")) {
    const JsonReader recess = json["recess"];
    recess.allowOnly({"width", "height", "depth", "mouth"});
    socket.recess = {length(recess["width"]), length(recess["height"]), length(recess["depth"]),
                     length(recess["mouth"])};
  }
  return socket;
}

Plug readPlug(const JsonReader& json) {
  json.allowOnly({"pins", "pin_radius", "pin_length", "body", "holder"});
  const JsonReader body = json["body"];
  const JsonReader holder = json["holder"];
  body.allowOnly({"width", "height", "length"});
  holder.allowOnly({"radius", "length"});
  std::vector<Vec2> pins;
  for (const JsonReader& pin : json["pins"].items()) pins.emplace_back(pin.numbers(2));
  if (pins.empty() || pins.size() > SceneLimits::kMostPins)
    json["pins"].fail(fmt::format("must list 1 to {} pins.", SceneLimits::kMostPins));
  return {pins,
          length(json["pin_radius"]),
          length(json["pin_length"]),
          length(body["width"]),
          length(body["height"]),
          length(body["length"]),
          length(holder["radius"]),
          length(holder["length"])};
}

std::optional<std::string_view> bundledText(std::string_view name) {
  for (const auto& [candidate, text] : kBundledScenes) {
    if (candidate == lowerCase(name)) return text;
  }
  return std::nullopt;
}

Scene parseScene(std::string_view text, const std::string& source) {
  const Json json = parseJson(text, source);
  return readScene(JsonReader(json, source));
}

}  // namespace

std::vector<std::string> bundledSceneNames() {
  std::vector<std::string> names;
  names.reserve(kBundledScenes.size());
  for (const auto& [name, text] : kBundledScenes) names.emplace_back(name);
  return names;
}

bool isBundledScene(std::string_view name) {
  return std::ranges::count(bundledSceneNames(), lowerCase(name)) > 0;
}

Scene loadScene(const std::string& name_or_path) {
  if (const auto bundled = bundledText(name_or_path)) return parseScene(*bundled, name_or_path);
  if (std::error_code ignored; !std::filesystem::exists(name_or_path, ignored)) {
    throw Error("{}: there is no such scene file. The bundled scenes are {}.", name_or_path,
                fmt::join(bundledSceneNames(), ", "));
  }
  return namedApart(parseScene(readFile(name_or_path, kMegabyte), name_or_path));
}

Scene namedApart(Scene scene) {
  const Json json = toJson(scene);
  if (const auto bundled = bundledText(scene.name);
      bundled && json != toJson(parseScene(*bundled, scene.name))) {
    scene.name += fmt::format("-edited-{:04x}", std::hash<std::string>()(json.dump()) & 0xFFFFU);
  }
  return scene;
}

Scene readScene(const JsonReader& json) {
  json.requireFormat(kSceneFormat, kVersionWithBlocks);
  json.allowOnly({"format", "version", "name", "wall", "table", "socket", "plug", "start_box", "friction",
                  "noise", "blocks"});
  const JsonReader wall = json["wall"];
  const JsonReader table = json["table"];
  const JsonReader start = json["start_box"];
  const JsonReader noise = json["noise"];
  wall.allowOnly({"width", "height", "thickness", "turn"});
  table.allowOnly({"width", "depth", "thickness"});
  start.allowOnly({"center", "size"});
  noise.allowOnly({"force", "drift", "assumed_drift"});

  Scene scene;
  scene.name = json["name"].text();
  scene.wall = {length(wall["width"], SceneLimits::kFixture), length(wall["height"], SceneLimits::kFixture),
                length(wall["thickness"]), wall.has("turn") ? within(wall["turn"], SceneLimits::kTurn) : 0};
  scene.table = {length(table["width"], SceneLimits::kFixture), length(table["depth"], SceneLimits::kFixture),
                 length(table["thickness"])};
  scene.socket = readSocket(json["socket"]);
  scene.plug = readPlug(json["plug"]);
  scene.start_center = start["center"].numbers(3);
  scene.start_size = start["size"].numbers(3);
  for (const JsonReader& coordinate : start["center"].items()) within(coordinate, SceneLimits::kPlace);
  for (const JsonReader& side : start["size"].items()) length(side, SceneLimits::kFixture);
  scene.friction = within(json["friction"], SceneLimits::kFriction);
  scene.noise = {within(noise["force"], SceneLimits::kForceNoise),
                 within(noise["drift"], SceneLimits::kDrift),
                 within(noise["assumed_drift"], SceneLimits::kDrift)};
  if (json.has("blocks"))
    std::ranges::transform(json["blocks"].items(), std::back_inserter(scene.blocks), readBlock);
  if (const auto reason = whyImpossible(scene)) json.fail("describes an impossible task: " + *reason);
  return scene;
}

Json toJson(const Scene& scene) {
  const Socket& s = scene.socket;
  Json socket{{"y", s.center.x()},         {"z", s.center.y()}, {"width", s.width},
              {"height", s.height},        {"proud", s.proud},  {"hole_radius", s.hole_radius},
              {"hole_depth", s.hole_depth}};
  if (s.ring) {
    socket["ring"] = {{"inner_radius", s.ring->inner_radius},
                      {"outer_radius", s.ring->outer_radius},
                      {"height", s.ring->height}};
  }
  if (s.recess) {
    socket["recess"] = {{"width", s.recess->width},
                        {"height", s.recess->height},
                        {"depth", s.recess->depth},
                        {"mouth", s.recess->mouth}};
  }
  const Plug& p = scene.plug;
  Json pins = Json::array();
  for (const Vec2& pin : p.pins) pins.push_back(toJson(pin));
  Json wall{{"width", scene.wall.width}, {"height", scene.wall.height}, {"thickness", scene.wall.thickness}};
  if (scene.wall.turn != 0) wall["turn"] = scene.wall.turn;
  Json json{
      {"format", kSceneFormat},
      {"version", scene.blocks.empty() ? kPlainVersion : kVersionWithBlocks},
      {"name", scene.name},
      {"wall", wall},
      {"table",
       {{"width", scene.table.width}, {"depth", scene.table.depth}, {"thickness", scene.table.thickness}}},
      {"socket", socket},
      {"plug",
       {{"pins", pins},
        {"pin_radius", p.pin_radius},
        {"pin_length", p.pin_length},
        {"body", {{"width", p.body_width}, {"height", p.body_height}, {"length", p.body_length}}},
        {"holder", {{"radius", p.holder_radius}, {"length", p.holder_length}}}}},
      {"start_box", {{"center", toJson(scene.start_center)}, {"size", toJson(scene.start_size)}}},
      {"friction", scene.friction},
      {"noise",
       {{"force", scene.noise.force},
        {"drift", scene.noise.drift},
        {"assumed_drift", scene.noise.assumed_drift}}}};
  for (const Block& b : scene.blocks) {
    json["blocks"].push_back({{"y", b.center.x()},
                              {"z", b.center.y()},
                              {"width", b.width},
                              {"height", b.height},
                              {"proud", b.proud}});
  }
  return json;
}

bool sameScene(const Scene& one, const Scene& other) {
  return one.name == other.name && toJson(one) == toJson(other);
}

}  // namespace blindplug
