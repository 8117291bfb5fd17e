#pragma once

#include "base/text_at.h"
#include "formats/source_text.h"

// The arguments of a LeetCode problem, as people copy them: `a = ["x"], b = "y"`, bare lines, a call, JSON or
// declarations in code.
namespace mazelab {

struct Argument {
  // Empty where the argument is known by its position.
  TextAt name;
  TextPlace place;
  bool isList = false;
  bool isQuoted = false;
  // Just one, unless this is a list.
  std::vector<TextAt> items;
  bool isTaken = false;
};

class Arguments {
 public:
  explicit Arguments(const SourceText& source);

  // The argument with one of these names, given in lower case between spaces. A last name of * stands for the
  // next argument that has none.
  const TextAt* takeText(std::string_view names);
  const std::vector<TextAt>* takeList(std::string_view names);
  // Refuses what is left without a name, and notes what is left with one.
  void finish(Reading& reading, std::string_view expected) const;

  // Of arguments without names, in order: [ for a list, " for a quoted text and a for a bare one. Nothing
  // where the source has another form.
  static std::string shapeOf(const SourceText& source);
  // Whether the source begins with code or JSON that has one of these names in it.
  static bool mentions(const SourceText& source, std::string_view names);

 private:
  const Argument* take(std::string_view names, bool isList);

  std::vector<Argument> all_;
};

// `name = "text"` or `name = ["a","b"]`.
std::string writeArgument(std::string_view name, std::string_view text);
std::string writeArgument(std::string_view name, std::span<const TextAt> list);

}  // namespace mazelab
