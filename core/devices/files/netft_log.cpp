// The log of ATI's Net F/T demo program.

#include <algorithm>

#include "core/base/error.h"
#include "core/devices/files/data_rows.h"
#include "core/devices/files/formats.h"
#include "core/devices/wire/netft.h"

namespace blindplug {
namespace {

constexpr auto kLogColumns = std::to_array<std::string_view>(
    {"Status (hex)", "RDT Sequence", "F/T Sequence", "Fx", "Fy", "Fz", "Tx", "Ty", "Tz", "Time"});
constexpr std::size_t kFirstValue = 3;

/// The demo's button for a single point appends a row that ends with its units.
bool isSinglePoint(const RowSplitter& row) {
  return row.cells().size() > kLogColumns.size() &&
         row.cell(row.cells().size() - 2).starts_with("Force Units:");
}

/// The cells of the form "Key: value", down to the header or the first single point.
class LogSettings {
 public:
  LogSettings(std::string_view text, const RowSplitter& last, std::string file) : file_(std::move(file)) {
    for (RowSplitter rows(text, last.separator()); rows.next() && rows.line() <= last.line();) {
      for (const std::string_view cell : rows.cells()) {
        const std::size_t colon = cell.find(':');
        if (colon != std::string_view::npos)
          values_[columnKey(cell.substr(0, colon))] = withoutPadding(cell.substr(colon + 1));
      }
    }
  }

  std::string_view operator[](std::string_view key) const {
    const auto found = values_.find(columnKey(key));
    return found == values_.end() ? "" : found->second;
  }

  Unit unit(Dimension dimension, std::string_view key) const {
    return requireUnit(dimension, (*this)[key], fmt::format("{}: {}", file_, key));
  }

  double countsPerUnit(std::string_view key) const {
    const std::optional<double> counts = typedNumber((*this)[key]);
    if (counts >= 1e-3) return *counts;
    throw Error(
        "{}: its values are counts, but no line \"{}: N\" above the header gives a positive factor. Add it.",
        file_, key);
  }

 private:
  std::string file_;
  std::map<std::string, std::string_view> values_;
};

class NetFtLogReader {
 public:
  /// `before` stands before the first row, and `names` has every one of kLogColumns but perhaps the last.
  NetFtLogReader(const RowSplitter& before, Cells names, bool single_points, RecordedFile& file,
                 const std::stop_token& stop)
      : rows_(before, names, file, stop), file_(file), single_points_(single_points) {
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const std::optional<std::size_t> place = findCell(names, kLogColumns.at(i));
      if (!place) rows_.fail(fmt::format("the header lacks the column {}.", kLogColumns.at(i)));
      places_.at(i) = *place;
    }
    std::copy(places_.begin() + kFirstValue, places_.end(), values_.begin());
  }

  void read() {
    constexpr std::size_t kSpareCells = 4;  // for a single point's units, and the commas of an unquoted date
    rows_.forEach([this] { readRow(); }, kSpareCells);
    file_.facts.push_back({"lost_records", lost_});
    if (stray_points_ > 0)
      file_.notes.push_back(
          fmt::format("Left out as no part of the stream: {}.", counted(stray_points_, "single point")));
  }

  bool holdsCounts() const { return whole_numbers_; }

 private:
  std::uint32_t counter(std::size_t column) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(rows_.number(column)));
  }

  netft::Status status() const {
    const std::string cell = lowerCase(rows_.row().cell(places_[0]));
    const auto word =
        plainNumber<std::uint32_t>(std::string_view(cell).substr(cell.starts_with("0x") ? 2 : 0), 16);
    if (!word)
      rows_.fail(
          fmt::format("{} is no status word, such as 0x0. Correct or remove the row.", inQuotes(cell)));
    return {*word};
  }

  void readRow() {
    if (!single_points_ && isSinglePoint(rows_.row())) {
      ++stray_points_;
      return;
    }
    const bool good = status().good();
    const std::uint32_t record = counter(places_[1]);
    const std::uint32_t sample = counter(places_[2]);
    const std::optional<Wrench> wrench = rows_.wrench(values_);
    // Both counters wrap, so steps are taken modulo 2³².
    const std::int64_t ticks = file_.rows == 0 ? 0 : ticks_ + static_cast<std::int32_t>(sample - sample_);
    const std::optional<double> time = rows_.admit(static_cast<double>(ticks) / netft::kInternalRate, 1);
    if (!time) return;
    if (file_.rows > 1) lost_ += std::max<std::int64_t>(static_cast<std::int32_t>(record - record_), 1) - 1;
    std::tie(ticks_, sample_, record_) = std::tie(ticks, sample, record);
    whole_numbers_ =
        whole_numbers_ && std::ranges::all_of(values_, [&](std::size_t column) {
          return !wrench || rows_.row().cell(column).find_first_of(".,eE") == std::string_view::npos;
        });
    file_.wrenches.push_back({*time, good ? wrench : std::nullopt});
  }

  DataRows rows_;
  RecordedFile& file_;
  bool single_points_;
  std::array<std::size_t, kLogColumns.size() - 1> places_{};
  std::array<std::size_t, 6> values_{};
  std::int64_t ticks_ = 0;  ///< internal samples from the first row to the last
  std::uint32_t sample_ = 0;
  std::uint32_t record_ = 0;
  std::int64_t lost_ = 0;
  std::int64_t stray_points_ = 0;
  bool whole_numbers_ = true;
};

}  // namespace

bool readNetFtLog(std::string_view text, RecordedFile& file, const std::stop_token& stop) {
  std::optional<RowSplitter> top =
      findRow(text, [](const RowSplitter& row) { return findCell(row.cells(), kLogColumns[0]).has_value(); });
  const bool single_points = !top;
  if (single_points) top = findRow(text, isSinglePoint);
  if (!top) return false;
  file.format = FileFormat::NetFtLog;
  const LogSettings settings(text, *top, file.name);
  const Unit force = settings.unit(Dimension::Force, "Force Units");
  const Unit torque = settings.unit(Dimension::Torque, "Torque Units");
  file.facts = {{"force_unit", std::string(force.name)}, {"torque_unit", std::string(torque.name)}};
  if (!settings["Start Time"].empty()) file.facts.push_back({"started", std::string(settings["Start Time"])});
  if (const auto rate = typedNumber(settings["RDT Sample Rate"]))
    file.facts.push_back({"stated_rate_hz", *rate});

  NetFtLogReader reader(single_points ? RowSplitter(text, top->separator()) : *top,
                        single_points ? Cells(kLogColumns) : top->cells(), single_points, file, stop);
  reader.read();

  const bool counts = reader.holdsCounts();
  const double per_force = counts ? settings.countsPerUnit("Counts per Unit Force") : 1;
  const double per_torque = counts ? settings.countsPerUnit("Counts per Unit Torque") : 1;
  scaleWrenches(file.wrenches, force.in_si / per_force, torque.in_si / per_torque);
  file.facts.push_back({"values", std::string(counts ? "counts" : "units")});
  file.notes.push_back(
      counts ? fmt::format("Every value is whole, so they are taken as counts: {} per {} and {} per {}.",
                           per_force, force.name, per_torque, torque.name)
             : fmt::format(
                   "Some values have decimals, so they are taken to be in {} and {} already, not counts.",
                   force.name, torque.name));
  return true;
}

}  // namespace blindplug
