#pragma once

#include "core/base/error.h"
#include "core/base/names.h"

namespace blindplug {

/// The files leave something open that only the user can settle. The message does not say how, since that
/// differs between the command line and the window.
class OpenQuestion : public Error {
 public:
  enum class Topic { Columns, Body, Offset };

  template <typename... Args>
  OpenQuestion(Topic topic, fmt::format_string<Args...> format, Args&&... args)
      : Error(format, std::forward<Args>(args)...), topic_(topic) {}

  Topic topic() const { return topic_; }

 private:
  Topic topic_;
};

/// As the options are named.
template <>
inline constexpr auto kNames<OpenQuestion::Topic> =
    std::to_array<Named<OpenQuestion::Topic>>({{OpenQuestion::Topic::Columns, "columns"},
                                               {OpenQuestion::Topic::Body, "body"},
                                               {OpenQuestion::Topic::Offset, "offset"}});

}  // namespace blindplug
