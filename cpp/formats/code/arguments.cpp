#include "formats/code/arguments.h"

#include "base/function_ref.h"

namespace mazelab {
namespace {

constexpr std::string_view signs = "[]{}()=:";
constexpr std::string_view gaps[] = {" ", "\t", ",", ";", "->", "=>", "→", "`"};

struct Token : TextAt {
  enum Form : std::uint8_t { sign, bare, quoted };
  Form form;

  bool is(std::string_view anyOfSigns) const { return form == sign && anyOfSigns.find(text[0]) != text.npos; }
};

std::size_t lengthOfGap(std::string_view text) {
  if (text.empty() || isLetter(text[0]) || isDigit(text[0])) return 0;
  for (const std::string_view gap : gaps) {
    if (text[0] == gap[0] && text.starts_with(gap)) return gap.size();
  }
  return 0;
}

// Names match whatever their case and underscores.
std::string plainName(std::string_view text) {
  std::string name = lowered(text);
  std::erase(name, '_');
  return name;
}

bool isOneOf(std::string_view names, std::string_view name) {
  return names.find(concat({" ", plainName(name), " "})) != names.npos;
}

// False where the line goes on to the problem's answer, which is no part of the puzzle.
bool appendTokens(Line rest, std::vector<Token>& tokens) {
  const auto advance = [&](std::size_t bytes) { rest = {rest.text.substr(bytes), rest.placeAt(bytes)}; };
  const auto takeUntil = [&](Token::Form form, FunctionRef<bool(std::string_view)> endsBefore) {
    std::size_t end = 0;
    while (end < rest.text.size() && !endsBefore(rest.text.substr(end))) ++end;
    tokens.push_back({{rest.text.substr(0, end), rest.start}, form});
    advance(end);
  };
  while (!rest.text.empty() && !rest.text.starts_with("//") && rest.text[0] != '#') {
    if (const std::size_t gap = lengthOfGap(rest.text)) {
      advance(gap);
    } else if (signs.find(rest.text[0]) != signs.npos) {
      tokens.push_back({{rest.text.substr(0, 1), rest.start}, Token::sign});
      advance(1);
    } else if (const char quote = rest.text[0]; quote == '"' || quote == '\'') {
      const TextPlace opening = rest.start;
      advance(1);
      takeUntil(Token::quoted, [&](std::string_view text) { return text[0] == quote; });
      if (rest.text.empty()) fail("syntax", {"this quote is never closed"}, opening);
      advance(1);
    } else {
      takeUntil(Token::bare, [](std::string_view text) {
        return lengthOfGap(text) > 0 || signs.find(text[0]) != signs.npos;
      });
      const bool isLabel = rest.text.starts_with(':') || (rest.text.empty() && tokens.size() > 2);
      if (isLabel && isOneOf(" output expected explanation ", tokens.back().text) &&
          (!rest.text.empty() || tokens.end()[-2].form != Token::bare)) {
        tokens.pop_back();
        return false;
      }
    }
  }
  return true;
}

}  // namespace

Arguments::Arguments(const SourceText& source) {
  std::vector<Token> tokens;
  for (const Line& line : source.lines) {
    if (!appendTokens(line, tokens)) break;
  }
  const auto signAt = [&](std::size_t at, std::string_view some) {
    return at < tokens.size() && tokens[at].is(some);
  };

  TextAt name;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool isName = token.form != Token::sign && signAt(at + 1, "=:");
    const bool isCall = token.form == Token::bare && signAt(at + 1, "(");
    const bool isArrayType = token.form == Token::bare && signAt(at + 1, "[") && signAt(at + 2, "]") &&
                             token.text.end() == tokens[at + 1].text.begin();
    if (isName || isCall || isArrayType) {
      // Bare words before these are keywords, types and headings.
      while (!all_.empty() && all_.back().name.text.empty() && !all_.back().isList && !all_.back().isQuoted) {
        all_.pop_back();
      }
      if (isName || (isArrayType && signAt(at + 3, "="))) name = token;
      const bool namesTheWhole =
          isCall ? !isOneOf(" deadends wordlist ", name.text) : isOneOf(" input ", name.text);
      if (namesTheWhole) name = {};
      if (isArrayType) at += 2;
    } else if (token.form != Token::sign) {
      if (token.form == Token::bare && token.text == "new" && !name.text.empty()) continue;
      all_.push_back({name, token.place, false, token.form == Token::quoted, {token}});
      name = {};
    } else if (token.is(name.text.empty() ? "[{" : "[{(") && !signAt(at + 1, "[{") && !signAt(at + 2, ":")) {
      Argument list{name, token.place, true};
      while (++at < tokens.size() && tokens[at].form != Token::sign) list.items.push_back(tokens[at]);
      if (!signAt(at, "]})")) fail("syntax", {"this list is never closed"}, token.place);
      all_.push_back(std::move(list));
      name = {};
    }
  }
  // As in "from head to tail".
  const auto isWord = [&](std::size_t at, std::string_view word) {
    return !all_[at].isList && !all_[at].isQuoted && isOneOf(word, all_[at].items[0].text);
  };
  if (all_.size() == 4 && isWord(0, " from ") && isWord(2, " to ")) all_.erase(all_.begin());
  if (all_.size() == 3 && !all_[2].isList) all_[1].isTaken = isWord(1, " to ");
}

const Argument* Arguments::take(std::string_view names, bool isList) {
  Argument* found = nullptr;
  for (Argument& argument : all_) {
    if (argument.isTaken || argument.name.text.empty() || !isOneOf(names, argument.name.text)) continue;
    if (found != nullptr)
      fail("syntax", {inQuotes(argument.name.text), " is given twice"}, argument.name.place);
    if (argument.isList != isList) {
      fail("syntax",
           {inQuotes(argument.name.text), isList ? " must be a list in brackets" : " cannot be a list"},
           argument.place);
    }
    found = &argument;
  }
  for (Argument& argument : all_) {
    const bool fits = !argument.isTaken && argument.name.text.empty() && argument.isList == isList;
    if (found == nullptr && fits && names.ends_with("* ")) found = &argument;
  }
  if (found != nullptr) found->isTaken = true;
  return found;
}

const TextAt* Arguments::takeText(std::string_view names) {
  const Argument* argument = take(names, false);
  return argument != nullptr ? argument->items.data() : nullptr;
}

const std::vector<TextAt>* Arguments::takeList(std::string_view names) {
  const Argument* argument = take(names, true);
  return argument != nullptr ? &argument->items : nullptr;
}

void Arguments::finish(Reading& reading, std::string_view expected) const {
  reading.format = "leetcode";
  for (const Argument& argument : all_) {
    if (argument.isTaken) continue;
    if (argument.name.text.empty()) fail("syntax", {"expected only ", expected}, argument.place);
    reading.assume({inQuotes(argument.name.text), " is no part of the puzzle"});
  }
}

std::string Arguments::shapeOf(const SourceText& source) {
  if (source.lines.size() > 1 && !source.mayHold("[{\"'")) return "";
  // A large grid is not worth cutting into tokens.
  const std::size_t list = source.text.substr(0, 512).find('[');
  if (list == source.text.npos ? source.text.size() > 512
                               : source.text.find('[', list + 1) != source.text.npos) {
    return "";
  }
  std::string shape;
  try {
    for (const Argument& argument : Arguments(source).all_) {
      if (!argument.name.text.empty()) return "";
      if (!argument.isTaken) shape += argument.isList ? '[' : argument.isQuoted ? '"' : 'a';
    }
  } catch (const Error&) {
    return "";
  }
  return shape;
}

bool Arguments::mentions(const SourceText& source, std::string_view names) {
  if (!source.mayHold("=:(")) return false;
  const std::string sample = plainName(source.text.substr(0, 512));
  for (std::size_t start = 1, end = 0; (end = names.find(' ', start)) != names.npos; start = end + 1) {
    const std::size_t found = sample.find(names.substr(start, end - start));
    if (found == sample.npos) continue;
    const std::size_t after = sample.find_first_not_of(" \"'[]", found + end - start);
    if (after != sample.npos && std::string_view("=:(").find(sample[after]) != sample.npos) return true;
  }
  return false;
}

std::string writeArgument(std::string_view name, std::string_view text) {
  return concat({name, " = \"", text, "\""});
}

std::string writeArgument(std::string_view name, std::span<const TextAt> list) {
  std::string items;
  for (const TextAt& item : list) items += concat({items.empty() ? "\"" : ",\"", item.text, "\""});
  return concat({name, " = [", items, "]"});
}

}  // namespace mazelab
