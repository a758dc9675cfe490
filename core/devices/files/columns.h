#pragma once

// Which column of a plain table holds what.

#include <map>

#include "core/base/rows.h"
#include "core/devices/files/units.h"

namespace blindplug {

/// `Nanoseconds` is added to `Time`, for stamps that take two columns.
enum class Field { Time, Nanoseconds, X, Y, Z, Qx, Qy, Qz, Qw, Fx, Fy, Fz, Tx, Ty, Tz };

template <>
inline constexpr auto kNames<Field> = std::to_array<Named<Field>>({{Field::Time, "t"},
                                                                   {Field::Nanoseconds, "ns"},
                                                                   {Field::X, "x"},
                                                                   {Field::Y, "y"},
                                                                   {Field::Z, "z"},
                                                                   {Field::Qx, "qx"},
                                                                   {Field::Qy, "qy"},
                                                                   {Field::Qz, "qz"},
                                                                   {Field::Qw, "qw"},
                                                                   {Field::Fx, "fx"},
                                                                   {Field::Fy, "fy"},
                                                                   {Field::Fz, "fz"},
                                                                   {Field::Tx, "tx"},
                                                                   {Field::Ty, "ty"},
                                                                   {Field::Tz, "tz"}});

inline constexpr std::array kPoseFields{Field::X,  Field::Y,  Field::Z, Field::Qx,
                                        Field::Qy, Field::Qz, Field::Qw};
inline constexpr std::array kWrenchFields{Field::Fx, Field::Fy, Field::Fz, Field::Tx, Field::Ty, Field::Tz};

/// What the user says of a table. The rest is guessed from its header.
struct ColumnChoices {
  /// Each a column's name, or its number from 1. "0" leaves the field out.
  std::map<Field, std::string> columns;
  std::map<Dimension, Unit> units;

  bool empty() const { return columns.empty() && units.empty(); }
};

/// Reads such text as "t=1,x=Pos X,length=mm". Throws Error.
ColumnChoices parseColumnChoices(std::string_view text);

struct ColumnMap {
  std::map<Field, std::size_t> places;  ///< counting from 0
  std::map<Dimension, Unit> units;      ///< those that the header or the user gave

  /// SI unless given.
  Unit unit(Dimension dimension) const;
  bool hasAny(std::span<const Field> fields) const;
  /// The fields that it must have as well before the table can be read.
  std::vector<Field> missing() const;
  /// The columns of `fields`, which it must have.
  template <std::size_t Count>
  std::array<std::size_t, Count> placesOf(const std::array<Field, Count>& fields) const {
    std::array<std::size_t, Count> found{};
    for (std::size_t i = 0; i < Count; ++i) found[i] = places.at(fields[i]);
    return found;
  }
  /// In the form that parseColumnChoices reads.
  std::string text() const;
};

/// The user's choices, and a guess for each other field that just one column's name suggests. `unit_row` is
/// the row under the header, if it gives units. Throws Error.
ColumnMap mapColumns(Cells header, Cells unit_row, const ColumnChoices& choices, const std::string& file);

}  // namespace blindplug
