#pragma once

#include "formats/source_text.h"
#include "kinds/graph/graph.h"

// The forms of text that hold a graph. Unless a graph is asked for, none claims what could be a maze.
namespace mazelab {

// `A -- B 5` and `A -> B 5`, which is Mazelab's own text.
bool isArrowText(const SourceText& source);
Graph readArrowText(SourceText& source);

// `A B 5` and `A,B,5`. Where a graph is asked for, it takes all that the other forms leave.
bool isEdgeTable(const SourceText& source);
Graph readEdgeTable(SourceText& source);

// Dictionaries of neighbours and lists of edges, in Python, JSON and their like.
bool isGraphCode(const SourceText& source);
Graph readGraphCode(SourceText& source);

// `p sp 4 5` and `a 1 2 7`.
bool isDimacs(const SourceText& source);
Graph readDimacs(SourceText& source);

}  // namespace mazelab
