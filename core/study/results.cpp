#include "core/study/results.h"

#include <fstream>
#include <map>

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/rows.h"
#include "core/base/table.h"

namespace blindplug {
namespace {

constexpr std::string_view kTelltaleColumn = "distance_to_find_m";

std::string csvLine(const ResultRow& row) {
  const Outcome& outcome = row.outcome;
  const auto point = [](const Vec3& p) { return fmt::format("{:.4f},{:.4f},{:.4f}", p.x(), p.y(), p.z()); };
  return fmt::format("{},{},{},{},{},{},{:d},{:.4f},{},{:.2f},{:.2f},{:.3f},{:.4f},{},{},{},{}\n",
                     csvText(row.policy), csvText(row.condition.scene), nameOf(row.condition.start), row.seed,
                     row.episode, point(row.start), outcome.found, outcome.distanceToFind(),
                     row.until == Until::Found
                         ? ","
                         : fmt::format("{:d},{:.4f}", outcome.connected, outcome.distanceToConnect()),
                     outcome.duration, outcome.peak_force, outcome.final_entropy, outcome.truth_in_belief,
                     row.first_contact ? point(*row.first_contact) : ",,", nameOf(row.searcher),
                     row.training_seed ? std::to_string(*row.training_seed) : "",
                     row.straight_line ? fmt::format("{:.4f}", *row.straight_line) : "");
}

/// Reads the cells of one row after another by their columns' names. A column that the file lacks is empty.
class ResultsReader {
 public:
  ResultsReader(RowSplitter header, const std::string& file)
      : rows_(std::move(header)), width_(rows_.cells().size()), file_(file), numbers_(file) {
    for (std::size_t i = 0; i < width_; ++i) columns_.try_emplace(columnKey(rows_.cell(i)), i);
  }

  ResultRows readAll() {
    ResultRows rows;
    while (rows_.next()) {
      rows_.requireWellFormed(width_, file_);
      // Files that were simply joined repeat the header.
      if (columnKey(cell(kTelltaleColumn)) != columnKey(kTelltaleColumn)) rows.push_back(readRow());
    }
    numbers_.requireClearDecimals();
    return rows;
  }

 private:
  ResultRow readRow() {
    ResultRow row{plainText(filled("policy")),
                  choice<Searcher>("method"),
                  {plainText(filled("scene")), choice<StartKind>("start")},
                  whole<Seed>("seed"),
                  whole<int>("episode"),
                  cell("connected").empty() ? Until::Found : Until::Connected,
                  point("start_"),
                  {},
                  {},
                  {}};
    Outcome& outcome = row.outcome;
    outcome.found = flag("found");
    outcome.search_path = number(kTelltaleColumn);
    if (row.until == Until::Connected) {
      outcome.connected = flag("connected");
      outcome.connection_path = number("distance_to_connect_m");
    }
    outcome.duration = number("duration_s");
    if (std::min({outcome.search_path, outcome.connection_path, outcome.duration}) < 0)
      throw Error("{}: line {}: a distance or the duration is negative.", file_, rows_.line());
    outcome.peak_force = number("peak_force_n");
    outcome.final_entropy = number("final_entropy");
    outcome.truth_in_belief = number("truth_in_belief");
    if (!cell("contact_x").empty()) row.first_contact = point("contact_");
    if (!cell("training_seed").empty()) row.training_seed = whole<Seed>("training_seed");
    if (!cell("straight_line_m").empty()) row.straight_line = number("straight_line_m");
    return row;
  }

  std::string_view cell(std::string_view column) const {
    const auto place = columns_.find(columnKey(column));
    return place == columns_.end() ? "" : rows_.cell(place->second);
  }

  [[noreturn]] void expected(std::string_view column, const std::string& what) const {
    if (!columns_.contains(columnKey(column)))
      throw Error("{}: the header lacks the column {}.", file_, column);
    throw Error("{}: line {}, column {}: {} is not {}.", file_, rows_.line(), column, inQuotes(cell(column)),
                what);
  }

  std::string_view filled(std::string_view column) const {
    if (cell(column).empty()) expected(column, "allowed: the cell may not be empty");
    return cell(column);
  }

  double number(std::string_view column) { return numbers_.number(filled(column), rows_.line(), column); }
  Vec3 point(const std::string& prefix) {
    return {number(prefix + "x"), number(prefix + "y"), number(prefix + "z")};
  }

  bool flag(std::string_view column) {
    if (number(column) != 0 && number(column) != 1) expected(column, "0 or 1");
    return number(column) == 1;
  }

  template <typename Whole>
  Whole whole(std::string_view column) const {
    const std::optional<Whole> value = plainNumber<Whole>(cell(column));
    if (!value) expected(column, "a whole number");
    return *value;
  }

  template <typename Enum>
  Enum choice(std::string_view column) const {
    const std::optional<Enum> value = fromName<Enum>(cell(column));
    if (!value) expected(column, "one of " + listOfNames<Enum>());
    return *value;
  }

  RowSplitter rows_;
  std::size_t width_;
  std::map<std::string, std::size_t> columns_;
  const std::string& file_;
  CellReader numbers_;
};

/// The oldest files name no method, so their rows go with any.
void requireOneMethodForEachName(const ResultRows& rows) {
  std::map<std::string, Searcher> methods;
  for (const ResultRow& row : rows) {
    if (row.searcher == Searcher::Unknown) continue;
    const Searcher first = methods.try_emplace(row.policy, row.searcher).first->second;
    if (first != row.searcher) {
      throw Error(
          "{} names two policies: its method is {} in some rows, and {} in others. Report them apart, or "
          "rename one in its file's policy column.",
          inQuotes(row.policy), nameOf(first), nameOf(row.searcher));
    }
  }
}

}  // namespace

std::string toCsv(std::span<const ResultRow> rows) {
  std::string csv =
      "policy,scene,start,seed,episode,start_x,start_y,start_z,found,distance_to_find_m,connected,"
      "distance_to_connect_m,duration_s,peak_force_n,final_entropy,truth_in_belief,contact_x,contact_y,"
      "contact_z,method,training_seed,straight_line_m\n";
  for (const ResultRow& row : rows) csv += csvLine(row);
  return csv;
}

ResultRows parseResults(std::string_view text, const std::string& file) {
  const std::optional<RowSplitter> header = findRow(tableText(text, file), [](const RowSplitter& row) {
    return findCell(row.cells(), kTelltaleColumn).has_value();
  });
  if (!header) throw Error("{}: holds no results: no header row names the column {}.", file, kTelltaleColumn);
  return ResultsReader(*header, file).readAll();
}

ResultRows readResults(const std::filesystem::path& path) {
  return parseResults(readFile(path, TableOptions().max_bytes), path);
}

void checkResultsPath(const std::filesystem::path& path) {
  checkReplaceable(path);
  std::string first_line;
  if (std::getline(std::ifstream(path), first_line) && first_line.find(kTelltaleColumn) == std::string::npos)
    throw Error("{}: exists and does not hold results, so it is not replaced. Choose another name.",
                path.string());
}

ResultRows mergeResults(const ResultRows& rows) {
  requireOneMethodForEachName(rows);
  using Series = std::tuple<std::string, Condition, Seed, Until>;
  std::vector<Series> order;
  std::map<Series, std::map<int, const ResultRow*>> episodes;
  for (const ResultRow& row : rows) {
    const Series series{row.policy, row.condition, row.seed, row.until};
    if (!episodes.contains(series)) order.push_back(series);
    const auto [known, is_new] = episodes[series].try_emplace(row.episode, &row);
    if (!is_new && csvLine(*known->second) != csvLine(row)) {
      throw Error(
          "Episode {} of {} on {} is given twice, with different results. Merge only runs of one policy by "
          "one build.",
          row.episode, inQuotes(row.policy), inQuotes(row.condition.scene));
    }
  }
  ResultRows merged;
  for (const Series& series : order) {
    int due = 0;
    for (const auto& [episode, row] : episodes[series]) {
      // Teachers' episodes are numbered through all their groups.
      if (episode != ++due && row->searcher != Searcher::Teachers) {
        throw Error("Episode {} of {} on {} is missing. Give the files of all the shards.", due,
                    inQuotes(row->policy), inQuotes(row->condition.scene));
      }
      merged.push_back(*row);
    }
  }
  return merged;
}

}  // namespace blindplug
